package dev.loopscope.browser.page.overlays;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.html.DialogElement;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.dom.html.ToggleEvent;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.web.DomException;
import dev.loopscope.web.idl.Dictionary;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An element's state as a <a href="https://html.spec.whatwg.org/#the-popover-attribute">popover</a>.
 *
 * <p>The open auto and hint popovers are kept in one list, oldest first. Each knows the one that it was opened from, by
 * nesting or by an invoker. Opening one, and clicking in one, keeps that chain and closes the others.
 */
public final class Popover implements CloseRequests.Watcher {
    private static final RealmLocal<List<Popover>> DISMISSIBLE = new RealmLocal<>(realm -> new ArrayList<>());
    private static final String AFTER_EVENT =
            " This might have been the result of the \"beforetoggle\" event handler changing the state of this popover.";

    private final HtmlElement element;
    private final ToggleEvent.Pending toggle = new ToggleEvent.Pending();

    /** The type that it was shown as; null while it is hidden. */
    private @Nullable String shownAs;

    private @Nullable Popover parent;
    private @Nullable Element focusedBefore;
    private @Nullable Element invoker;
    private boolean isChanging;

    public Popover(HtmlElement element) {
        this.element = element;
    }

    public static void declare(Members<HtmlElement> members) {
        members.property(
                        "popover",
                        Popover::typeOf,
                        (element, value) -> element.setAttribute("popover", value.isNullish() ? null : value.toText()))
                .action("showPopover", 0, (element, call) -> element.popover().show(sourceIn(call), call))
                .action("hidePopover", 0, (element, call) -> element.popover().hideByScript(call))
                .method("togglePopover", 0, (element, call) -> element.popover().toggle(call));
    }

    static @Nullable String typeOf(Element element) {
        String given = element.attribute("popover");
        return given == null || !element.isHtml()
                ? null
                : given.isEmpty() ? "auto" : Reflect.keyword(element, "popover", "manual", "auto hint");
    }

    public boolean isOpen() {
        return shownAs != null;
    }

    /** What opened it last. Tab goes from there into it. */
    public @Nullable Element invoker() {
        return invoker;
    }

    /** Its element has left the page, which closes it with no event. */
    public void removed() {
        if (isOpen()) {
            dismissible(element).stream()
                    .filter(other -> other.descendsFrom(this))
                    .toList()
                    .forEach(Popover::close);
            close();
        }
    }

    public void typeChanged() {
        if (isOpen() && !Objects.equals(shownAs, typeOf(element))) {
            element.forest().afterChange(() -> hide(null, true));
        }
    }

    @Override
    public boolean closeByUser(boolean mayRefuse) {
        hide(null, true);
        return true;
    }

    /** Hides every auto and hint popover but those that the element is in. */
    public static void hideAllAround(Element kept) {
        hideAllBut(kept, holding(kept), other -> true);
    }

    /** The topmost open popover that a click there is in, or is on a button of. */
    static @Nullable Popover clickedAt(Element target) {
        Popover inside = holding(target);
        Popover invoked = Stream.iterate(target, Objects::nonNull, Box::containerOf)
                .map(Invokers::popoverOf)
                .filter(popover -> popover != null && dismissible(target).contains(popover))
                .findFirst()
                .orElse(null);
        return dismissible(target).indexOf(invoked) > dismissible(target).indexOf(inside) ? invoked : inside;
    }

    static void hideAllBut(Element onPage, @Nullable Popover kept, Predicate<Popover> which) {
        List<Popover> open = List.copyOf(dismissible(onPage));
        for (int i = open.size() - 1; i >= 0; i--) {
            Popover other = open.get(i);
            if (other != kept && (kept == null || !kept.descendsFrom(other)) && which.test(other)) {
                other.hide(null, false);
            }
        }
    }

    /** @param call null if a failure throws nothing */
    void show(@Nullable Element source, @Nullable Call call) {
        if (!canShow(call, "") || isChanging) {
            return;
        }
        isChanging = true;
        boolean allowed = element.fire(new ToggleEvent("beforetoggle", false, true, source, true));
        isChanging = false;
        if (!allowed || !canShow(call, AFTER_EVENT)) {
            return;
        }
        String type = Objects.requireNonNull(typeOf(element));
        if (!type.equals("manual")) {
            parent = ancestorBy(source);
            hideAllBut(element, parent, other -> type.equals("auto") || "hint".equals(other.shownAs));
        }
        if (canShow(call, AFTER_EVENT)) {
            open(type, source);
        }
    }

    private void open(String type, @Nullable Element source) {
        boolean isFirst = !type.equals("manual") && dismissible(element).isEmpty();
        focusedBefore = isFirst ? element.document().focusedElement() : null;
        shownAs = type;
        invoker = source;
        if (!type.equals("manual")) {
            dismissible(element).add(this);
            CloseRequests.of(element.scope()).add(this);
        }
        TopLayer.of(element.scope()).add(element);
        PageView.of(element.scope()).restyle(styles -> styles.invalidation().outdateSubtree(element));
        element.pseudoClassChanged();
        if (element instanceof DialogElement dialog) {
            dialog.takeFocus();
        } else {
            Focus focus = Focus.of(element.scope());
            Stream.concat(Stream.of(element), element.findAll(Element.class, any -> true).stream())
                    .filter(inner -> inner.hasAttribute("autofocus") && focus.isFocusable(inner))
                    .findFirst()
                    .ifPresent(focus::request);
        }
        toggle.queue(element, true, source);
    }

    void hide(@Nullable Element source, boolean restoresFocus) {
        if (!isOpen() || isChanging) {
            return;
        }
        isChanging = true;
        hideAllBut(element, this, other -> other.descendsFrom(this));
        if (isOpen()) {
            element.fire(new ToggleEvent("beforetoggle", true, false, source, false));
            hideAllBut(element, this, other -> other.descendsFrom(this));
        }
        isChanging = false;
        if (isOpen()) {
            close();
            toggle.queue(element, false, source);
            if (restoresFocus
                    && focusedBefore != null
                    && element.contains(element.document().focusedElement())) {
                Focus.of(element.scope()).request(focusedBefore);
            }
        }
    }

    private void close() {
        shownAs = null;
        parent = null;
        dismissible(element).remove(this);
        CloseRequests.of(element.scope()).remove(this);
        if (element.isConnected()) {
            PageView.of(element.scope()).restyle(styles -> styles.invalidation().outdateSubtree(element));
            element.pseudoClassChanged();
        }
    }

    private void hideByScript(Call call) {
        requireType(call, AFTER_EVENT);
        hide(null, true);
    }

    private boolean toggle(Call call) {
        JsValue force = call.arg(0).isObject() ? call.arg(0).get("force") : call.arg(0);
        requireType(call, "");
        if (force.isUndefined() ? !isOpen() : force.toBoolean()) {
            show(call.arg(0).isObject() ? sourceIn(call) : null, call);
        } else {
            hide(null, true);
        }
        return isOpen();
    }

    private boolean canShow(@Nullable Call call, String hint) {
        if (call != null) {
            requireType(call, hint);
        }
        String fault = isOpen()
                ? null
                : !element.isConnected()
                        ? "Invalid on disconnected popover elements."
                        : !element.document().isPage()
                                ? "Invalid for popovers within documents that are not fully active."
                                : element.isIn(ElementState.MODAL)
                                        ? "The dialog is already open as a dialog, and therefore cannot be opened as a popover."
                                        : null;
        if (fault != null && call != null) {
            throw DomException.of("InvalidStateError", call.failure(fault + hint));
        }
        return fault == null && !isOpen() && typeOf(element) != null;
    }

    private void requireType(Call call, String hint) {
        if (typeOf(element) == null) {
            throw DomException.of(
                    "NotSupportedError", call.failure("Not supported on elements that are not popovers." + hint));
        }
    }

    private @Nullable Popover ancestorBy(@Nullable Element source) {
        Popover nesting = holding(element);
        Popover invoking = source == null ? null : holding(source);
        return dismissible(element).indexOf(invoking) > dismissible(element).indexOf(nesting) ? invoking : nesting;
    }

    private boolean descendsFrom(Popover other) {
        return Stream.iterate(parent, Objects::nonNull, above -> above.parent).anyMatch(above -> above == other);
    }

    private static @Nullable Popover holding(Element inner) {
        for (Element above = dismissible(inner).isEmpty() ? null : inner;
                above != null;
                above = Box.containerOf(above)) {
            if (above.isIn(ElementState.POPOVER_OPEN)
                    && above instanceof HtmlElement html
                    && dismissible(inner).contains(html.popover())) {
                return html.popover();
            }
        }
        return null;
    }

    private static List<Popover> dismissible(Element onPage) {
        return onPage.scope().realm().get(DISMISSIBLE);
    }

    private static @Nullable Element sourceIn(Call call) {
        return new Dictionary(call, call.arg(0), "ShowPopoverOptions")
                .peer("source", HtmlElement.class, "HTMLElement", false);
    }
}
