package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.frames.FrameFocus;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.browser.page.navigation.BrowsingContext;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.Members;
import dev.loopscope.js.meter.Time;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import java.util.Map;
import java.util.TreeMap;

/** When a page is hidden, and what that does to its timers. */
public final class Visibility {
    private final Window window;

    /** From when it is hidden to when it is shown. Known ahead, so that a timer never has to be set again. */
    private TreeMap<Long, Long> hiddenSpans = new TreeMap<>();

    public Visibility(Window window) {
        this.window = window;
    }

    public static void declare(Members<Document> members) {
        members.getter("hidden", Visibility::isHidden)
                .getter("visibilityState", document -> isHidden(document) ? "hidden" : "visible")
                .getter("prerendering", document -> false)
                .getter("wasDiscarded", document -> false)
                .with(EventTarget.handlers("visibilitychange"));
    }

    /** Call it in order of time. */
    public void expect(long atPs, boolean hidden) {
        Map.Entry<Long, Long> last = hiddenSpans.lastEntry();
        if (last != null && last.getValue() == Time.NEVER) {
            hiddenSpans.put(last.getKey(), hidden ? Time.NEVER : atPs);
        } else if (hidden) {
            hiddenSpans.put(atPs, Time.NEVER);
        }
    }

    /** The user turns to another tab first, and comes back to this one last. Its frames go with it. */
    public void change(boolean hidden) {
        if (window.rendering().isHidden() == hidden) {
            return;
        }
        if (hidden) {
            tellFocused(false);
        }
        for (BrowsingContext frame : window.context().withDescendants()) {
            frame.runFrom(window, "visibilitychange", () -> frame.window()
                    .visibility()
                    .changeAlone(hidden));
        }
        if (!hidden) {
            tellFocused(true);
        }
    }

    /** For this page, and not the frames in it. */
    public void changeAlone(boolean hidden) {
        if (window.rendering().isHidden() != hidden) {
            window.rendering().setHidden(hidden);
            PageTimings.visibilityChanged(window, hidden);
            window.document().fire(new Event("visibilitychange", Event.Flag.BUBBLES));
        }
    }

    /** A frame is hidden whenever its tab's top page is. */
    public void follow(Window top) {
        hiddenSpans = top.visibility().hiddenSpans;
        if (top.rendering().isHidden()) {
            window.rendering().setHidden(true);
        }
    }

    private void tellFocused(boolean gained) {
        BrowsingContext holder = FrameFocus.holderIn(window.context());
        holder.runFrom(window, gained ? "focus" : "blur", () -> Focus.of(holder.window())
                .windowChanged(gained));
    }

    /** A hidden page wakes its timers once a second; after a minute, deeply nested ones once a minute. */
    public long throttle(long duePs, int nestingLevel) {
        Map.Entry<Long, Long> span = hiddenSpans.floorEntry(duePs);
        if (span == null || span.getValue() <= duePs) {
            return duePs;
        }
        long everyPs =
                nestingLevel >= Chromium.INTENSIVE_TIMER_LEVEL && duePs - span.getKey() > Chromium.INTENSIVE_WAKE_UP_PS
                        ? Chromium.INTENSIVE_WAKE_UP_PS
                        : Chromium.HIDDEN_WAKE_UP_PS;
        return Math.min((duePs + everyPs - 1) / everyPs * everyPs, span.getValue());
    }

    private static boolean isHidden(Document document) {
        return !document.isPage() || document.scope().rendering().isHidden();
    }
}
