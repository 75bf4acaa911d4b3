package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.dom.forms.LabelElement;
import dev.loopscope.browser.page.dom.forms.TextControl;
import dev.loopscope.browser.page.dom.html.AnchorElement;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.dom.media.MediaElement;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.dom.ranges.Point;
import dev.loopscope.browser.page.editing.Editor;
import dev.loopscope.browser.page.frames.FrameFocus;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.measuring.Measurements;
import dev.loopscope.browser.page.overlays.TopLayer;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.browser.page.scrolling.Scrolling;
import dev.loopscope.browser.page.selection.Caret;
import dev.loopscope.browser.page.selection.PageSelection;
import dev.loopscope.browser.page.selection.TextRole;
import dev.loopscope.js.Call;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.web.Event;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.idl.Dictionary;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#focus">Focus</a>: what can take it, and the events when it moves. */
public final class Focus {
    private static final RealmLocal<Focus> OF_REALM = new RealmLocal<>(realm -> new Focus(Window.of(realm)));

    private final Window window;
    private final Document document;

    /** The element that last got a focus event and no blur since. */
    private @Nullable Element holder;

    /** Where Tab goes on from while nothing has focus. */
    private TabOrder.@Nullable Start start;

    /** What a pointer is pressing, and its ancestors. */
    private final List<Element> pressed = new ArrayList<>(0);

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

    /** A host gives up the focus that is in its shadow tree too. */
    public static void blur(Element element) {
        Element focused = element.document().focusedElement();
        if (focused != null && ShadowRoot.retarget(focused, element) == element) {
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
        Focus focus = of(top.scope());
        focus.moveTo(null);
        focus.start = onlyDescendants && top instanceof Element emptied
                ? new TabOrder.Start(emptied, false)
                : TabOrder.Start.inPlaceOf(top);
        return true;
    }

    /** For a removal in which no script could run, as when a node moves. Call it after any removal. */
    public static void afterRemoval(Window window) {
        Focus focus = window.realm().peek(OF_REALM);
        if (focus != null) {
            focus.pressed.removeIf(element -> !element.isConnected());
        }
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
        return request(element, true);
    }

    private boolean request(Element element, boolean orScroller) {
        Element target = areaOf(element, orScroller);
        if (target != null) {
            moveTo(target);
        }
        return target != null;
    }

    /** What takes focus when the element is asked to. A host that delegates it leaves it where it is, if that is inside. */
    private @Nullable Element areaOf(Element element, boolean orScroller) {
        ShadowRoot shadow = element.shadowRoot();
        if (shadow == null || !shadow.delegatesFocus()) {
            return isFocusable(element, orScroller) ? element : null;
        }
        Element focused = document.focusedElement();
        return focused != null && ShadowRoot.retarget(focused, element) == element
                ? focused
                : delegateAmong(shadow.findAll(Element.class, any -> true), false);
    }

    /** <a href="https://html.spec.whatwg.org/#focus-delegate">The first</a> that asks for focus and can take it, or else the first that can. */
    public @Nullable Element delegateAmong(List<Element> candidates, boolean orScroller) {
        return Stream.concat(
                        candidates.stream().filter(element -> element.hasAttribute("autofocus")), candidates.stream())
                .map(element -> orScroller && mayScroll(element)
                        ? areaOf(Measurements.laidOut(element, "focus"), true)
                        : areaOf(element, false))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static void focus(Element element, Call call) {
        boolean scrolls = !new Dictionary(call, call.arg(0), "FocusOptions").flag("preventScroll");
        Focus focus = of(element.scope());
        Element control = element instanceof LabelElement label && !focus.isFocusable(label) ? label.control() : null;
        Element target = control != null ? control : element;
        if ((focus.request(target) || focus.requestAsScroller(target)) && scrolls) {
            Scrolling.reveal(target);
        }
    }

    /** Only layout tells whether a box has anything to scroll. */
    private boolean requestAsScroller(Element element) {
        return mayScroll(element) && request(Measurements.laidOut(element, "focus"));
    }

    private boolean mayScroll(Element element) {
        Style style = element.isConnected() && element.document() == document
                ? PageView.of(window).styleOf(element)
                : null;
        return style != null
                && Stream.of("overflow-x", "overflow-y")
                        .anyMatch(name -> Names.hasWord("auto scroll", style.get(name)));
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

    /** Call it before {@code mousedown}, whose listeners may take the pressed element out of the page. */
    public void notePress(Element target) {
        pressed.clear();
        Stream.iterate(target, Objects::nonNull, Box::containerOf).forEach(pressed::add);
    }

    /** A press gives focus to the nearest ancestor that is still there and can take it, or to nothing. */
    public void byPointer() {
        pointedLast = true;
        FrameFocus.moveTo(window.context(), window);
        List<Element> around = List.copyOf(pressed);
        pressed.clear();
        if (around.stream().noneMatch(this::byPointerOnto)) {
            moveTo(null);
            start = around.isEmpty() ? null : new TabOrder.Start(around.get(0), false);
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
        return request(element, false);
    }

    /** What Tab and Shift+Tab do. Past the last stop focus leaves the page. */
    public void toNext(boolean forward) {
        Element focused = document.focusedElement();
        if (focused instanceof InputElement field && field.hasParts()) {
            Unsupported.note(window, "Tab among the parts of a date or time field");
        }
        boolean goesOn = start != null && start.element().isConnected();
        tabFrom(focused != null ? new TabOrder.Start(focused, false) : goesOn ? start : null, forward);
    }

    public void toNext(@Nullable Element from, boolean forward) {
        tabFrom(from == null ? null : new TabOrder.Start(from, false), forward);
    }

    private void tabFrom(TabOrder.@Nullable Start from, boolean forward) {
        Element next = TabOrder.next(document, from, forward);
        if (FrameFocus.passesTab(window, next, forward)) {
            return;
        }
        if (next instanceof InputElement field) {
            field.select(0, Integer.MAX_VALUE);
        }
        moveTo(next);
        start = null;
    }

    /** A fragment's target takes focus. If it cannot, nothing has focus, and Tab goes on from there. */
    public void goTo(Element target) {
        if (!request(target)) {
            moveTo(null);
            start = new TabOrder.Start(target, false);
        }
    }

    public boolean isFocusable(Element element) {
        return isFocusable(element, true);
    }

    private boolean isFocusable(Element element, boolean orScroller) {

        if (element.document() != document
                || !element.isConnected()
                || element.isIn(ElementState.DISABLED)
                || !(asksForFocus(element) || (orScroller && TabOrder.isScroller(element)))
                || TopLayer.of(window).isInert(element)) {
            return false;
        }
        Style style = PageView.of(window).styleOf(element);
        return style != null && style.isDisplayed() && style.get("visibility").equals("visible");
    }

    /** By a valid {@code tabindex}, or else by its kind. Some kinds have an index of 0 even when they take no focus. */
    private static boolean asksForFocus(Element element) {
        if (Reflect.integer(element, "tabindex", Integer.MIN_VALUE) != Integer.MIN_VALUE || element.is("dialog")) {
            return true;
        } else if (element instanceof AnchorElement link) {
            return link.isContentEditable() ? !link.isInEditableParent() : link.hasAttribute("href");
        }
        return element instanceof MediaElement ? element.hasAttribute("controls") : HtmlElement.tabIndex(element) >= 0;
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
            start = new TabOrder.Start(old, false);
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

    /** An element that was disabled or hidden keeps focus until the next frame, and loses it here. */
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
