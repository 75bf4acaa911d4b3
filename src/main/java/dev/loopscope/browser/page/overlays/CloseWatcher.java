package dev.loopscope.browser.page.overlays;

import dev.loopscope.browser.page.Window;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.idl.Dictionary;

/** <a href="https://html.spec.whatwg.org/#the-closewatcher-interface">CloseWatcher</a>. */
@Touches(Touch.PAGE)
public final class CloseWatcher extends EventTarget implements CloseRequests.Watcher {
    public static final HostClass<CloseWatcher> CLASS = HostClass.of(
            "CloseWatcher", CloseWatcher.class, EventTarget.CLASS, members -> members.constructor(0, CloseWatcher::new)
                    .action("requestClose", 0, (watcher, call) -> watcher.closeByUser(true))
                    .action("close", 0, (watcher, call) -> watcher.close())
                    .action("destroy", 0, (watcher, call) -> watcher.destroy())
                    .with(handlers("cancel", "close")));

    private final CloseRequests requests;
    private boolean active = true;
    private boolean cancelling;

    private CloseWatcher(Call call) {
        super(Window.of(call.realm()));
        requests = CloseRequests.of(Window.of(call.realm()));
        requests.add(this);
        AbortSignal signal = new Dictionary(call, call.arg(0), "CloseWatcherOptions")
                .peer("signal", AbortSignal.class, "AbortSignal", false);
        if (signal != null && signal.isAborted()) {
            destroy();
        } else if (signal != null) {
            signal.whenAborted(this::destroy);
        }
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public boolean closeByUser(boolean mayRefuse) {
        if (!active || cancelling) {
            return true;
        }
        cancelling = true;
        boolean goesOn = fire(mayRefuse ? new Event("cancel", Event.Flag.CANCELABLE) : new Event("cancel"));
        cancelling = false;
        if (goesOn) {
            close();
        }
        return goesOn;
    }

    private void close() {
        if (active) {
            destroy();
            fire(new Event("close"));
        }
    }

    private void destroy() {
        active = false;
        requests.remove(this);
    }
}
