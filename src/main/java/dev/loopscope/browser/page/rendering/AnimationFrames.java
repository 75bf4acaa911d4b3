package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.Window;
import dev.loopscope.js.Flow;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.loop.Backlog;
import dev.loopscope.loop.InputFlow;
import dev.loopscope.loop.Job;
import dev.loopscope.web.EntryPoint;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#animation-frames">requestAnimationFrame</a>. */
public final class AnimationFrames {
    /** The label of a frame whose first callback has no name. */
    public static final String UNNAMED = "requestAnimationFrame";

    private static final RealmLocal<AnimationFrames> OF_REALM =
            new RealmLocal<>(realm -> new AnimationFrames(Window.of(realm)));

    /** One frame callback has run, with its microtasks. */
    public record Ran(Window window, String name, @Nullable Site site, long startPs, long endPs) {
        public long durationPs() {
            return endPs - startPs;
        }
    }

    private record Request(
            JsValue callback, @Nullable Site site, @Nullable Job input) {}

    private final Window window;
    private final TreeMap<Integer, Request> requests = new TreeMap<>();
    private int lastId;

    private AnimationFrames(Window window) {
        this.window = window;
    }

    public static void declare(Members<Window> members) {
        declare(members, "requestAnimationFrame", "cancelAnimationFrame");
        declare(members, "webkitRequestAnimationFrame", "webkitCancelAnimationFrame");
    }

    private static void declare(Members<Window> members, String request, String cancel) {
        members.method(request, 1, (window, call) -> call.realm().get(OF_REALM).request(call.callback(0)))
                .action(cancel, 1, (window, call) -> call.realm()
                        .get(OF_REALM)
                        .requests
                        .remove(call.arg(0).toInt32()))
                .touching(Touch.PAGE, request, cancel);
    }

    private int request(JsValue callback) {
        if (requests.size() >= Backlog.MAX_WAITING) {
            throw new Halt(Halt.Reason.OUT_OF_JOBS, "too many animation frame callbacks were waiting");
        }
        requests.put(
                ++lastId,
                new Request(
                        callback,
                        window.meter().site(),
                        InputFlow.of(window.realm().flow())));
        window.rendering().requestFrame();
        return lastId;
    }

    static boolean areWaiting(Window window) {
        AnimationFrames frames = window.realm().peek(OF_REALM);
        return frames != null && !frames.requests.isEmpty();
    }

    /** The id of the latest request; 0 if there has been none. */
    static int lastRequest(Window window) {
        AnimationFrames frames = window.realm().peek(OF_REALM);
        return frames == null ? 0 : frames.lastId;
    }

    static void runCallbacks(Window window) {
        AnimationFrames frames = window.realm().peek(OF_REALM);
        if (frames != null) {
            frames.runAll();
        }
    }

    /** Callbacks that these request wait for the next frame. */
    private void runAll() {
        int last = lastId;
        double timeStampMs = window.toRelativeMs(
                Math.max(window.timeOriginPs(), window.rendering().frameTimePs()));
        while (!requests.isEmpty() && requests.firstKey() <= last) {
            Request request = requests.pollFirstEntry().getValue();
            String name = request.callback.originalName();
            Job frame = Objects.requireNonNull(window.agent().currentJob());
            if (frame.label().isEmpty()) {
                frame.labelled(name.isEmpty() ? UNNAMED : name).at(request.site);
            }
            long startPs = window.agent().now();
            window.meter().setSite(request.site);
            window.realm().setFlow(InputFlow.within(Flow.EMPTY, request.input));
            window.meter().charge(Cost.LISTENER_CALL);
            if (window.world().chooser().isAsked() && Reflection.maySeeArguments(request.callback)) {
                window.touched(Touch.CLOCK);
            }
            EntryPoint.call(
                    window,
                    "FrameRequestCallback",
                    request.callback,
                    () -> request.callback.call(JsValue.UNDEFINED, timeStampMs));
            window.recorder()
                    .emit(new Ran(
                            window, name, request.site, startPs, window.agent().now()));
        }
        window.realm().setFlow(Flow.EMPTY);
    }
}
