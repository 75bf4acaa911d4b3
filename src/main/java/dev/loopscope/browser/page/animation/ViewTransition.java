package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsPromise;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.DomException;
import dev.loopscope.web.idl.Dictionary;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * <a href="https://drafts.csswg.org/css-view-transitions-1/">A view transition</a>. A frame captures the old page, rendering
 * pauses while the page's callback makes the new one, and then the {@link ViewTransitionTree} animates between them.
 */
@Touches(Touch.PAGE)
public final class ViewTransition extends HostObject {
    static final HostClass<ViewTransition> CLASS =
            HostClass.of("ViewTransition", ViewTransition.class, null, members -> members.getter(
                            "finished", transition -> transition.finished.promise())
                    .getter("ready", transition -> transition.ready.promise())
                    .getter("updateCallbackDone", transition -> transition.updated.promise())
                    .getter("types", transition -> transition.types)
                    .getter("transitionRoot", transition -> transition.document.documentElement())
                    .action(
                            "skipTransition",
                            0,
                            (transition, call) ->
                                    transition.skip("AbortError", ViewTransition.SKIPPED + "skipTransition() called"))
                    .action("waitUntil", 1, (transition, call) -> transition.waitUntil(call.arg(0))));

    private static final String SKIPPED = "Transition was skipped. ";
    private static final String INVALID = "Transition was aborted because of invalid state. ";
    private static final String TIMED_OUT =
            "Transition was aborted because of timeout in DOM update. DOM update timed out";

    /** Holds the page's active transition, if it has one. */
    private static final RealmLocal<List<ViewTransition>> ACTIVE = new RealmLocal<>(realm -> new ArrayList<>(1));

    private enum Phase {
        AWAITING_FRAME,
        CAPTURING,
        UPDATING,
        STARTING,
        ANIMATING,
        ENDING,
        DONE
    }

    private final Window window;
    private final Document document;
    private final JsValue callback;
    private final @Nullable Site site;
    private final ViewTransitionTypes types;
    private final ViewTransitionTree tree;
    private final Deferred updated;
    private final Deferred ready;
    private final Deferred finished;
    private Phase phase = Phase.AWAITING_FRAME;
    private @Nullable Job timeout;
    private int promisesAwaited;

    private ViewTransition(Document document, JsValue callback, List<String> types) {
        this.window = document.scope();
        this.document = document;
        this.callback = callback;
        this.site = window.meter().site();
        this.types = new ViewTransitionTypes(types, this::restyleRoot);
        this.tree = new ViewTransitionTree(document);
        this.updated = window.realm().newDeferred();
        this.ready = window.realm().newDeferred();
        this.finished = window.realm().newDeferred();
    }

    static void declare(Members<Document> members) {
        members.method("startViewTransition", 0, ViewTransition::start)
                .getter("activeViewTransition", ViewTransition::activeIn);
    }

    private static ViewTransition start(Document document, Call call) {
        JsValue given = call.arg(0);
        if (!given.isObject() && !given.isNullish()) {
            throw call.typeError("Overload resolution failed.");
        }
        Dictionary options =
                new Dictionary(call, given.isCallable() ? JsValue.UNDEFINED : given, "ViewTransitionOptions");
        JsValue types = options.value().get("types");
        JsValue callback = given.isCallable() ? given : options.value().get("update");
        if (!callback.isNullish() && !callback.isCallable()) {
            throw options.failure("update", "The given value is not a function.");
        }
        ViewTransition transition = new ViewTransition(
                document,
                callback,
                types.isNullish()
                        ? List.of()
                        : call.sequence(types).stream().map(JsValue::toText).toList());
        transition.begin();
        return transition;
    }

    private static @Nullable ViewTransition activeIn(Document document) {
        List<ViewTransition> active = document.scope().realm().peek(ACTIVE);
        return active == null || active.isEmpty() || !document.isPage() ? null : active.get(0);
    }

    /** True for the root element during a transition of one of those types, or of any if none is given. */
    public static boolean isActiveOn(Element element, List<String> types) {
        ViewTransition active = element.parent() instanceof Document document ? activeIn(document) : null;
        return active != null && (types.isEmpty() || types.stream().anyMatch(active.types::has));
    }

    /** True while a transition takes the pointer in the place of the page. */
    public static boolean coversPage(Document document) {
        ViewTransition active = activeIn(document);
        return active != null && active.tree.coversPage();
    }

    /** The step of a frame that comes after layout. */
    public static void performPendingOperations(Window window) {
        ViewTransition active = window.realm().peek(ACTIVE) == null ? null : activeIn(window.document());
        if (active != null) {
            active.advance();
        }
    }

    public static void pageHidden(Window window) {
        ViewTransition active = window.realm().peek(ACTIVE) == null ? null : activeIn(window.document());
        if (active != null) {
            active.skip("InvalidStateError", INVALID + "Document hidden");
        }
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private void begin() {
        if (!document.isPage() || window.rendering().isHidden()) {
            skip(
                    "InvalidStateError",
                    INVALID + (document.isPage() ? "Document hidden" : "Unsupported layout or style"));
            return;
        }
        ViewTransition earlier = activeIn(document);
        if (earlier != null) {
            earlier.skip("AbortError", SKIPPED + "New ViewTransition started");
        }
        window.realm().get(ACTIVE).add(this);
        restyleRoot();
        window.rendering().requestLayout();
    }

    private void advance() {
        if (phase == Phase.AWAITING_FRAME) {
            capture();
        } else if (phase == Phase.STARTING) {
            phase = Phase.ANIMATING;
            window.rendering().requestFrame();
        } else if (phase == Phase.ANIMATING && promisesAwaited == 0 && !tree.isAnimating()) {
            // DEPARTURE: the standard finishes within the frame, and Chromium in a task after it.
            phase = Phase.ENDING;
            window.queueTask(TaskSource.DOM, window.task("view-transition", this::finish));
        }
    }

    private void capture() {
        if (!tree.captureOld()) {
            skip("InvalidStateError", INVALID + "Snapshot capture failed");
            return;
        }
        phase = Phase.CAPTURING;
        window.rendering().setPaused(true);
        long now = window.agent().now();
        window.agent().postAt(now + Chromium.VIEW_CAPTURE_PS, TaskSource.DOM, updateTask(() -> {
            if (phase == Phase.CAPTURING) {
                phase = Phase.UPDATING;
                update();
            }
        }));
        timeout = window.task("view-transition", () -> skip("TimeoutError", TIMED_OUT));
        window.agent().postAt(now + Chromium.LONGEST_VIEW_UPDATE_PS, TaskSource.DOM, timeout);
    }

    private Job updateTask(Runnable body) {
        return window.task("view-transition", body)
                .labelled(callback.isCallable() ? callback.originalName() : "")
                .at(site);
    }

    private void update() {
        window.meter().setSite(site);
        window.runCallback(() -> {
            Deferred thrown = window.realm().newDeferred();
            JsValue[] result = {thrown.promise()};
            thrown.settleWith(() -> {
                result[0] = callback.isCallable() ? callback.call(JsValue.UNDEFINED) : JsValue.UNDEFINED;
                return JsValue.UNDEFINED;
            });
            JsPromise.resolve(result[0]).whenSettled(unused -> updateSucceeded(), this::updateFailed);
        });
    }

    private void updateSucceeded() {
        updated.resolve(JsValue.UNDEFINED);
        if (phase == Phase.DONE) {
            finished.resolve(JsValue.UNDEFINED);
            return;
        }
        resumeRendering();
        phase = Phase.STARTING;
        if (tree.animateToNew()) {
            window.queueMicrotask("view-transition", () -> ready.resolve(JsValue.UNDEFINED));
        } else {
            skip("InvalidStateError", INVALID + "Animation start failed");
        }
    }

    private void updateFailed(JsValue reason) {
        updated.reject(reason);
        if (phase != Phase.DONE) {
            ready.reject(reason);
            end();
        }
        finished.reject(reason);
    }

    /** The page's callback still runs. */
    private void skip(String errorName, String message) {
        Phase was = phase;
        if (was == Phase.DONE) {
            return;
        }
        window.queueMicrotask("view-transition", () -> {
            if (ready.promise().asPromise().state() == JsPromise.State.PENDING) {
                ready.reject(new DomException(errorName, message));
            }
        });
        if (was == Phase.AWAITING_FRAME || was == Phase.CAPTURING) {
            end();
            window.queueTask(TaskSource.DOM, updateTask(this::update));
        } else if (was == Phase.UPDATING) {
            end();
        } else {
            finish();
        }
    }

    private void finish() {
        if (phase != Phase.DONE) {
            end();
            window.queueMicrotask("view-transition", () -> finished.resolve(JsValue.UNDEFINED));
        }
    }

    private void end() {
        resumeRendering();
        phase = Phase.DONE;
        tree.discard();
        if (window.realm().get(ACTIVE).remove(this)) {
            restyleRoot();
        }
    }

    private void resumeRendering() {
        if (timeout != null) {
            timeout.cancel();
            timeout = null;
            window.rendering().setPaused(false);
        }
    }

    private void waitUntil(JsValue promise) {
        promisesAwaited++;
        Consumer<JsValue> release = unused -> {
            promisesAwaited--;
            window.rendering().requestFrame();
        };
        JsPromise.resolve(promise).whenSettled(release, release);
    }

    private void restyleRoot() {
        Element root = document.documentElement();
        if (root != null && document.isPage()) {
            root.pseudoClassChanged();
        }
    }
}
