package dev.loopscope.browser.page.frames;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.input.EventKind;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.browser.page.input.UiEvent;
import dev.loopscope.browser.page.input.UserInput;
import dev.loopscope.browser.page.navigation.BrowsingContext;
import dev.loopscope.js.RealmLocal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which of a tab's frames has focus. Each page's {@link Focus} knows the element within it. */
public final class FrameFocus {
    /** Kept in the realm of the tab's top page. */
    private static final RealmLocal<FrameFocus> OF_TOP =
            new RealmLocal<>(realm -> new FrameFocus(Window.of(realm).context()));

    /** If it has been removed, no frame has focus. */
    private BrowsingContext focused;

    private FrameFocus(BrowsingContext top) {
        focused = top;
    }

    /** The frame that gets the keys. */
    public static BrowsingContext holderIn(BrowsingContext context) {
        return Objects.requireNonNullElse(focusedIn(context), context.top());
    }

    /** True if its own page, or a frame inside that, has focus. */
    public static boolean isWithin(BrowsingContext context) {
        BrowsingContext focused = focusedIn(context);
        return focused == context || (focused != null && focused.ancestors().anyMatch(above -> above == context));
    }

    /** The page's iframe that focus is inside of, which is then its active element. */
    public static @Nullable IframeElement containerIn(Window window) {
        for (BrowsingContext frame = focusedIn(window.context()); frame != null; frame = frame.parent()) {
            if (frame.parent() == window.context()) {
                return frame.container();
            }
        }
        return null;
    }

    /** That element is about to get focus. An iframe passes it on to its content. */
    public static void prepareFor(Element element) {
        BrowsingContext content = element instanceof IframeElement frame ? frame.contentContext() : null;
        moveTo(content != null ? content : element.scope().context(), element.scope());
    }

    /** The frame that had focus loses its focused element, and then both windows hear of the move. No other tab comes forward, as in Chromium. */
    public static void moveTo(BrowsingContext next, Window running) {
        BrowsingContext old = focusedIn(next);
        if (old == next || next.isUnloading() || running.isClosed()) {
            return;
        }
        next.noteChange(running);
        if (old != null) {
            old.runFrom(running, "blur", () -> dropElement(old.window()));
        }
        of(next).focused = next;
        UserInput.followFocus(next.top().window());
        if (old != null) {
            tell(old, "blur", running);
        }
        tell(next, "focus", running);
    }

    /** Tab has come to that element, or to the end of the page. Returns true if it goes on in another frame. */
    public static boolean passesTab(Window window, @Nullable Element next, boolean forward) {
        BrowsingContext inner = next instanceof IframeElement frame ? frame.contentContext() : null;
        IframeElement container = window.context().container();
        if (inner != null) {
            inner.runFrom(window, "focus", () -> Focus.of(inner.window()).toNext(null, forward));
        } else if (next == null && container != null) {
            Window outer = container.scope();
            outer.context().runFrom(window, "focus", () -> Focus.of(outer).toNext(container, forward));
        }
        return inner != null || (next == null && container != null);
    }

    private static FrameFocus of(BrowsingContext context) {
        return context.top().window().realm().get(OF_TOP);
    }

    private static @Nullable BrowsingContext focusedIn(BrowsingContext context) {
        FrameFocus focus = context.top().window().realm().peek(OF_TOP);
        return focus == null ? context.top() : focus.focused.isClosing() ? null : focus.focused;
    }

    private static void dropElement(Window window) {
        Document document = window.documentIfMade();
        Element element = document == null ? null : document.focusedElement();
        if (element != null) {
            Focus.blur(element);
        }
    }

    private static void tell(BrowsingContext frame, String type, Window running) {
        frame.runFrom(running, type, () -> frame.window().fire(new UiEvent(EventKind.FOCUS, type)));
    }
}
