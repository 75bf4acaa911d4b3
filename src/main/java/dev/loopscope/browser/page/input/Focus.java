package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.dom.forms.TextControl;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.dom.ranges.Point;
import dev.loopscope.browser.page.editing.Editor;
import dev.loopscope.browser.page.frames.FrameFocus;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.overlays.TopLayer;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.browser.page.scrolling.Scrolling;
import dev.loopscope.browser.page.selection.Caret;
import dev.loopscope.browser.page.selection.PageSelection;
import dev.loopscope.browser.page.selection.TextRole;
import dev.loopscope.js.Call;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Event;
import dev.loopscope.web.idl.Dictionary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#focus">Focus</a>: what can take it, and the events when it moves. */
public final class Focus {
    private static final RealmLocal<Focus> OF_REALM = new RealmLocal<>(realm -> new Focus(Window.of(realm)));

    private final Window window;
    private final Document document;

    /** The element that last got a focus event and no blur since. */
    private @Nullable Element holder;

    private final List<Element> autofocus = new ArrayList<>(0);
    private boolean wasPlaced;
    private boolean pointedLast;

    private Focus(Window window) {
        this.window = window;
        this.document = window.document();
    }

    public static Focus of(Window window) {
        return window.realm().get(OF_REALM);
    }

    public static <T extends Element> void declare(Members<T> members) {
        members.action("focus", 0, Focus::focus).action("blur", 0, (element, call) -> blur(element));
    }

    public static void blur(Element element) {
        if (element.document().focusedElement() == element) {
            of(element.scope()).moveTo(null);
        }
    }

    public static void declareOnDocument(Members<Document> members) {
        members.query(
                "hasFocus",
                0,
                (page, call) -> page.isPage()
                        && !page.scope().rendering().isHidden()
                        && FrameFocus.isWithin(page.scope().context()));
    }

    /** DEPARTURE: Chromium takes focus from an element just before it is removed. Returns true if that ran, and so script may have. */
    public static boolean beforeRemoval(Node top, boolean onlyDescendants) {
        Element focused = top.document().focusedElement();
        if (focused == null || (onlyDescendants && focused == top) || !top.contains(focused)) {
            return false;
        }
        of(top.scope()).moveTo(null);
        return true;
    }

    /** For a removal in which no script could run, as when a node moves. Call it after any removal. */
    public static void afterRemoval(Window window) {
        Focus focus = window.realm().peek(OF_REALM);
        Element gone = focus == null ? null : focus.holder;
        if (focus != null
                && gone != null
                && !gone.isConnected()
                && !gone.forest().isMoving()) {
            focus.holder = null;
            gone.forest().afterChange(() -> focus.leave(gone, null));
        }
    }

    /** As {@code element.focus()}. Returns false if it cannot take focus. */
    public boolean request(Element element) {
        ShadowRoot shadow = element.shadowRoot();
        Element target = shadow != null && shadow.delegatesFocus()
                ? shadow.find(Element.class, this::isFocusable)
                : isFocusable(element) ? element : null;
        if (target != null) {
            moveTo(target);
        }
        return target != null;
    }

    private static void focus(Element element, Call call) {
        boolean scrolls = !new Dictionary(call, call.arg(0), "FocusOptions").flag("preventScroll");
        if (of(element.scope()).request(element) && scrolls) {
            Scrolling.reveal(element);
        }
    }

    /** The first such element gets focus in the next frame, unless something else has it. */
    public void offerAutofocus(Element element) {
        autofocus.add(element);
    }

    /** The user has turned to this tab, or away from it. The focused element stays the active one. */
    public void windowChanged(boolean gained) {
        Element focused = document.focusedElement();
        if (focused != null && !gained) {
            leave(focused, null);
        }
        window.fire(new UiEvent(EventKind.FOCUS, gained ? "focus" : "blur"));
        if (focused != null && gained && focused == document.focusedElement()) {
            arrive(focused, null);
        }
    }

    /** For {@code :focus-visible}: it takes text, or the user has not used a pointer since the last key. */
    public static boolean showsRing(Element focused) {
        return focused.isIn(ElementState.READ_WRITE) || !of(focused.scope()).pointedLast;
    }

    public void noteKey() {
        if (pointedLast) {
            pointedLast = false;
            PageView.of(window).attentionChanged(document.focusedElement());
        }
    }

    /** A press gives focus to the nearest ancestor that can take it, or to nothing. */
    public void byPointer(Element pressed) {
        pointedLast = true;
        FrameFocus.moveTo(window.context(), window);
        Element target = pressed;
        while (target != null && !byPointerOnto(target)) {
            target = Box.containerOf(target);
        }
        if (target == null) {
            moveTo(null);
        }
    }

    /** As {@link #request}, with the caret at the end, where a user who wants to type clicks. */
    public boolean byPointerOnto(Element element) {
        if (document.focusedElement() != element && element instanceof TextControl field) {
            field.setSelection(Integer.MAX_VALUE, Integer.MAX_VALUE);
        }
        if (document.focusedElement() != element
                && TextRole.editingHostOf(element) == element
                && isFocusable(element)) {
            PageSelection.of(window).collapse(Caret.at(Point.endOf(element)).point());
        }
        return request(element);
    }

    /** What Tab and Shift+Tab do. Past the last stop focus leaves the page. */
    public void toNext(boolean forward) {
        toNext(document.focusedElement(), forward);
    }

    public void toNext(@Nullable Element from, boolean forward) {
        List<Element> stops = new ArrayList<>();
        for (Node node = document; node != null; node = Tree.followingThroughShadows(node, document)) {
            window.meter().chargeStep(Cost.DOM_VISIT);
            if (node instanceof Element element
                    && (element == from || (HtmlElement.tabIndex(element) >= 0 && isFocusable(element)))) {
                stops.add(element);
            }
        }
        stops.sort(Comparator.comparingInt(
                stop -> HtmlElement.tabIndex(stop) > 0 ? HtmlElement.tabIndex(stop) : Integer.MAX_VALUE));
        if (!forward) {
            Collections.reverse(stops);
        }
        Element next = stops.stream()
                .skip(stops.indexOf(from) + 1L)
                .filter(stop -> !isPassedOver(stop, from))
                .findFirst()
                .orElse(null);
        if (FrameFocus.passesTab(window, next, forward)) {
            return;
        }
        if (next instanceof InputElement field) {
            field.select(0, Integer.MAX_VALUE);
        }
        moveTo(next);
    }

    /** A group of radio buttons is one stop: the checked one, if it has one. */
    private static boolean isPassedOver(Element stop, @Nullable Element from) {
        return stop instanceof InputElement radio
                && radio.type().equals("radio")
                && !radio.isChecked()
                && radio.group().stream().anyMatch(other -> other == from || other.isChecked());
    }

    public boolean isFocusable(Element element) {
        boolean isBareAnchor = element.is("a") && !element.hasAttribute("href");
        boolean byNature = (HtmlElement.tabIndex(element) >= 0 && !isBareAnchor) || element.is("dialog");
        if (element.document() != document
                || !element.isConnected()
                || element.isIn(ElementState.DISABLED)
                || !(byNature || element.hasAttribute("tabindex"))
                || TopLayer.of(window).isInert(element)) {
            return false;
        }
        Style style = PageView.of(window).styleOf(element);
        return style != null && style.isDisplayed() && style.get("visibility").equals("visible");
    }

    private void moveTo(@Nullable Element next) {
        if (next != null) {
            FrameFocus.prepareFor(next);
        }
        Element old = document.focusedElement();
        if (old == next) {
            return;
        }
        if (old != null) {
            place(null);
            PageView.of(window).attentionChanged(old);
            leave(old, next);
        }
        // A listener may have given focus to something else meanwhile, and that stands.
        if (next != null && document.focusedElement() == null && isFocusable(next)) {
            place(next);
            PageView.of(window).attentionChanged(next);
            PageSelection.followFocus(next);
            arrive(next, old);
        }
    }

    private void place(@Nullable Element element) {
        holder = element;
        document.setFocusedElement(element);
    }

    private void leave(Element old, @Nullable Element next) {
        Editor.commit(old);
        old.fire(new UiEvent(EventKind.FOCUS, "blur", Event.Flag.COMPOSED).with("relatedTarget", next));
        Element stillNext = document.focusedElement() == null ? next : null;
        old.fire(new UiEvent(EventKind.FOCUS, "focusout", Event.Flag.BUBBLES, Event.Flag.COMPOSED)
                .with("relatedTarget", stillNext));
    }

    private void arrive(Element next, @Nullable Element old) {
        next.fire(new UiEvent(EventKind.FOCUS, "focus", Event.Flag.COMPOSED).with("relatedTarget", old));
        if (document.focusedElement() == next) {
            next.fire(new UiEvent(EventKind.FOCUS, "focusin", Event.Flag.BUBBLES, Event.Flag.COMPOSED)
                    .with("relatedTarget", old));
        }
    }

    /** An element that was disabled or hidden keeps focus until the next frame. */
    /** A focused element that can no longer have focus loses it. */
    public static void fixUp(Window window) {
        Focus focus = window.realm().peek(OF_REALM);
        Element focused = focus == null ? null : focus.document.focusedElement();
        if (focus != null && focused != null && !focus.isFocusable(focused)) {
            focus.moveTo(null);
        }
    }

    public static void flushAutofocus(Window window) {
        Focus focus = window.realm().peek(OF_REALM);
        if (focus != null) {
            focus.placeAutofocus();
        }
    }

    private void placeAutofocus() {
        List<Element> offered = List.copyOf(autofocus);
        autofocus.clear();
        for (int i = 0; i < offered.size() && !wasPlaced; i++) {
            wasPlaced = document.focusedElement() != null || request(offered.get(i));
        }
    }
}
