package dev.loopscope.node;

import dev.loopscope.js.HostFunction;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The timer functions, which are both globals and the {@code timers} module. */
public final class NodeTimers {
    static final RealmLocal<NodeTimers> OF_REALM = new RealmLocal<>(realm -> new NodeTimers(NodeScope.of(realm)));
    private static final List<String> NAMES =
            List.of("setTimeout", "clearTimeout", "setImmediate", "clearImmediate", "setInterval", "clearInterval");

    final Map<String, Timeout> byId = new HashMap<>(0);

    private final NodeScope scope;
    private final Map<String, JsValue> functions = new HashMap<>(8);

    private final Set<String> warned = new HashSet<>(0);

    private NodeTimers(NodeScope scope) {
        this.scope = scope;
    }

    public static void declare(Members<NodeScope> members) {
        NAMES.forEach(name -> members.value(name, realm -> realm.get(OF_REALM).function(name)));
    }

    public static JsValue module() {
        Api module = Api.object();
        NAMES.forEach(name -> module.value(name, Realm.current().get(OF_REALM).function(name)));
        return module.lazy("promises", () -> BuiltinModules.get("timers/promises"))
                .done();
    }

    public static Timeout start(JsValue callback, JsValue delay, List<JsValue> arguments, boolean repeats) {
        NodeTimers timers = Realm.current().get(OF_REALM);
        return new Timeout(timers.scope, callback, arguments, timers.delayOf(delay), repeats);
    }

    /** A timer of a module's own, which does not keep the loop running. */
    public static Timeout startOwn(String label, double delayMs, boolean repeats, Runnable body) {
        JsValue callback = OrdinaryObjects.function(label, Api.returningNothing(call -> body.run()));
        return start(callback, JsValue.of(Math.max(1, delayMs)), List.of(), repeats)
                .setReferenced(false);
    }

    private JsValue function(String name) {
        return functions.computeIfAbsent(name, this::create);
    }

    private JsValue create(String name) {
        JsValue function = OrdinaryObjects.function(name, bodyOf(name));
        if (name.equals("setTimeout") || name.equals("setImmediate")) {
            JsValue promised = OrdinaryObjects.function(
                    "get", call -> BuiltinModules.get("timers/promises").get(name));
            OrdinaryObjects.defineAccessor(function, Api.promisifyKey(), promised, JsValue.UNDEFINED, true);
        }
        return function;
    }

    private HostFunction.Body bodyOf(String name) {
        return switch (name) {
            case "setTimeout", "setInterval" ->
                call -> start(
                        Check.function(call.arg(0), "callback"), call.arg(1), call.from(2), name.equals("setInterval"));
            case "setImmediate" -> call -> new Immediate(scope, Check.function(call.arg(0), "callback"), call.from(1));
            case "clearImmediate" -> Api.returningNothing(call -> clearImmediate(call.arg(0)));
            default -> Api.returningNothing(call -> clearTimer(call.arg(0)));
        };
    }

    private static void clearImmediate(JsValue handle) {
        Immediate immediate = handle.peer(Immediate.class);
        if (immediate != null) {
            immediate.clear();
        }
    }

    private void clearTimer(JsValue handle) {
        Timeout timer = handle.isNumber() || handle.isString() ? byId.get(handle.toText()) : handle.peer(Timeout.class);
        if (timer != null) {
            timer.clear();
        }
    }

    private double delayOf(JsValue given) {
        double ms = given.isUndefined() ? 1 : given.toNumber();
        if (ms >= 1 && ms <= Integer.MAX_VALUE) {
            return ms;
        }
        if (ms > Integer.MAX_VALUE) {
            warn("TimeoutOverflowWarning", ms, "does not fit into a 32-bit signed integer");
        } else if (ms < 0 && warned.add("negative")) {
            warn("TimeoutNegativeWarning", ms, "is a negative number");
        } else if (Double.isNaN(ms) && warned.add("NaN")) {
            warn("TimeoutNaNWarning", ms, "is not a number");
        }
        return 1;
    }

    private static void warn(String name, double ms, String problem) {
        Warnings.emit(name, JsValue.of(ms).toText() + " " + problem + ".\nTimeout duration was set to 1.");
    }
}
