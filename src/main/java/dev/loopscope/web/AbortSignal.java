package dev.loopscope.web;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.JobKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#interface-AbortSignal">AbortSignal</a>. */
@Touches(Touch.NOTHING)
public class AbortSignal extends EventTarget {
    public static final HostClass<AbortSignal> CLASS =
            HostClass.of("AbortSignal", AbortSignal.class, EventTarget.CLASS, members -> members.getter(
                            "aborted", AbortSignal::isAborted)
                    .getter("reason", AbortSignal::reason)
                    .action("throwIfAborted", 0, Effect.NONE, (signal, call) -> signal.throwIfAborted())
                    .with(handlers("abort"))
                    .staticMethod("abort", 0, AbortSignal::alreadyAborted)
                    .staticMethod("timeout", 1, AbortSignal::timeout)
                    .staticMethod("any", 1, call -> new AbortSignal(GlobalScope.of(call.realm())).followAll(call)));

    private static final RealmLocal<AtomicLong> RANKS = new RealmLocal<>(realm -> new AtomicLong());

    private final Set<Runnable> algorithms = new LinkedHashSet<>();
    private final List<AbortSignal> dependents = new ArrayList<>(0);

    /** When it began to follow another, or in Node got its first listener. That decides its turn to abort. */
    private long rank;

    /** In Node, the signals behind one from {@code any}, leaving out those that are combined themselves. */
    private Set<AbortSignal> sources = Set.of();

    /** True until script could have seen which of those aborted first. */
    private boolean lazy;

    private boolean heard;

    private @Nullable JsValue reason;

    public AbortSignal(GlobalScope scope) {
        super(scope);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    public final boolean isAborted() {
        settleReason();
        return reason != null;
    }

    public final JsValue reason() {
        settleReason();
        return reason == null ? JsValue.UNDEFINED : reason;
    }

    public final void throwIfAborted() {
        if (isAborted()) {
            throw JsError.throwing(reason());
        }
    }

    /** Runs the algorithm ahead of the abort event. Running the result takes it off again. */
    public final Runnable whenAborted(Runnable algorithm) {
        algorithms.add(algorithm);
        noteListener();
        return () -> algorithms.remove(algorithm);
    }

    /** An undefined reason becomes an AbortError. */
    public final void abort(JsValue given) {
        if (reason != null) {
            return;
        }
        String message = Dialect.choose("signal is aborted without reason", "This operation was aborted");
        reason = given.isUndefined() ? new DomException("AbortError", message).toJs() : given;
        List<AbortSignal> aborted = new ArrayList<>(List.of(this));
        for (int i = 0; i < aborted.size(); i++) {
            for (AbortSignal dependent : aborted.get(i).dependents) {
                if (dependent.reason == null) {
                    dependent.reason = reason;
                    aborted.add(dependent);
                }
            }
            aborted.get(i).dependents.clear();
        }
        aborted.subList(1, aborted.size()).sort(Comparator.comparingLong(signal -> signal.rank));
        aborted.forEach(AbortSignal::runAbortSteps);
    }

    /** Makes this new signal abort when the other does. */
    public final void follow(AbortSignal other) {
        rank = scope().realm().get(RANKS).incrementAndGet();
        if (reason == null && other.isAborted()) {
            reason = other.reason;
        }
        if (reason == null) {
            other.dependents.add(this);
        }
    }

    /** As a request's signal follows the one that it was given: in Node, by listening to it. */
    public final void followForRequest(AbortSignal other) {
        if (!scope().has(Quirk.SIGNALS_FOLLOW_BY_LISTENING) || other.isAborted()) {
            follow(other);
            return;
        }
        JsValue listener = scope().realm().newFunction("abort", call -> {
            abort(other.reason());
            return JsValue.UNDEFINED;
        });
        other.toJs().invoke("addEventListener", "abort", listener, Map.of("once", true));
    }

    /** Follows each signal in the call's first argument, as {@code any} does. */
    protected final AbortSignal followAll(Call call) {
        Set<AbortSignal> all = new LinkedHashSet<>();
        boolean settlesLate = scope().has(Quirk.COMBINED_SIGNALS_ARE_LAZY);
        for (JsValue item : call.sequence(call.arg(0))) {
            AbortSignal signal = item.peer(AbortSignal.class);
            if (signal == null) {
                throw call.typeError("Failed to convert value to 'AbortSignal'.");
            }
            follow(signal);
            if (settlesLate) {
                all.addAll(signal.sources.isEmpty() ? Set.of(signal) : signal.sources);
            }
        }
        call.realm().meter().charge(Cost.ELEMENT_BUILT, all.size());
        sources = all;
        lazy = settlesLate && reason == null;
        return this;
    }

    @Override
    protected void listenersChanged(String type, boolean byHandler) {
        if (type.equals("abort")) {
            noteListener();
        }
    }

    private void settleReason() {
        if (lazy && reason != null) {
            lazy = false;
            sources.stream().filter(AbortSignal::isAborted).findFirst().ifPresent(first -> reason = first.reason);
        }
    }

    private void noteListener() {
        settleReason();
        lazy = false;
        if (!heard && scope().has(Quirk.SIGNALS_FOLLOW_BY_LISTENING)) {
            heard = true;
            rank = scope().realm().get(RANKS).incrementAndGet();
        }
    }

    private void runAbortSteps() {
        List<Runnable> pending = List.copyOf(algorithms);
        algorithms.clear();
        pending.forEach(Runnable::run);
        fire(new Event("abort"));
    }

    private static AbortSignal alreadyAborted(Call call) {
        AbortSignal signal = new AbortSignal(GlobalScope.of(call.realm()));
        signal.abort(call.arg(0));
        return signal;
    }

    private static AbortSignal timeout(Call call) {
        if (Quirk.SIGNAL_DELAYS_ARE_CHECKED.applies()) {
            checkDelay(call);
        }
        double ms = call.number(0);
        if (Double.isNaN(ms)) {
            throw call.typeError("Value is not of type 'unsigned long long'.");
        } else if (Double.isInfinite(ms) || ms <= -1) {
            throw call.typeError("Value is outside the 'unsigned long long' value range.");
        }
        GlobalScope scope = GlobalScope.of(call.realm());
        AbortSignal signal = new AbortSignal(scope);
        String message = Dialect.choose("signal timed out", "The operation was aborted due to timeout");
        Runnable expire = () -> signal.abort(new DomException("TimeoutError", message).toJs());
        scope.afterDelay(
                Time.ofMs(Math.max(0, Math.floor(ms))),
                scope.task(JobKind.TIMEOUT, expire).labelled("AbortSignal.timeout"));
        return signal;
    }

    private static void checkDelay(Call call) {
        JsValue delay = call.arg(0);
        if (!delay.isNumber()) {
            String received =
                    delay.isString() ? "type string ('" + delay + "')" : delay.isNullish() ? delay.toText() : null;
            throw Dialect.coded(
                    "ERR_INVALID_ARG_TYPE",
                    received == null
                            ? call.typeError("The delay is not a number.")
                            : JsError.typeError("The \"delay\" argument must be of type number. Received " + received));
        } else if (delay.toNumber() != (double) delay.toUint32()) {
            String rule = delay.toNumber() % 1 == 0 ? ">= 0 && <= 4294967295" : "an integer";
            throw Dialect.coded(
                    "ERR_OUT_OF_RANGE",
                    JsError.rangeError("The value of \"delay\" is out of range. It must be " + rule + ". Received "
                            + delay.toText()));
        }
    }
}
