package dev.loopscope.browser.dom.html;

import dev.loopscope.browser.dom.Document;
import dev.loopscope.browser.dom.Element;
import dev.loopscope.browser.dom.ElementState;
import dev.loopscope.browser.dom.Name;
import dev.loopscope.browser.dom.Reflect;
import dev.loopscope.browser.input.Focus;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.web.DomException;
import dev.loopscope.web.events.Event;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-dialog-element">dialog</a>. */
public final class DialogElement extends HtmlElement {
    static final HostClass<DialogElement> CLASS = Elements.type("Dialog", DialogElement.class, members -> members.with(
                    Reflect.flags("open"))
            .property(
                    "returnValue", dialog -> dialog.returnValue, (dialog, value) -> dialog.returnValue = value.toText())
            .action("show", 0, (dialog, call) -> dialog.show(call, false))
            .action("showModal", 0, (dialog, call) -> dialog.show(call, true))
            .action("close", 0, (dialog, call) -> dialog.close(resultIn(call)))
            .action("requestClose", 0, (dialog, call) -> dialog.requestClose(resultIn(call))));

    /** The open ones that a click outside closes, the topmost first. */
    private static final RealmLocal<Deque<DialogElement>> DISMISSIBLE = new RealmLocal<>(realm -> new ArrayDeque<>(1));

    private final ToggleEvent.Pending toggle = new ToggleEvent.Pending();
    private String returnValue = "";
    private boolean modal;
    private @Nullable Element focusedBefore;

    DialogElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    @Override
    public boolean isIn(ElementState state) {
        return switch (state) {
            case OPEN -> hasAttribute("open");
            case MODAL -> modal && hasAttribute("open") && isConnected();
            default -> super.isIn(state);
        };
    }

    /** The dialog that a click there <a href="https://html.spec.whatwg.org/#light-dismiss-open-dialogs">dismisses</a>. */
    public static @Nullable DialogElement dismissedBy(Element aimedAt) {
        DialogElement top = aimedAt.scope().realm().get(DISMISSIBLE).peek();
        return top == null || top.contains(aimedAt) ? null : top;
    }

    /** What Escape does to a modal dialog. */
    public void requestClose(@Nullable String result) {
        if (hasAttribute("open") && fire(new Event("cancel", Event.Flag.CANCELABLE))) {
            close(result);
        }
    }

    /** With no result, its return value stays. */
    public void close(@Nullable String result) {
        if (!hasAttribute("open")) {
            return;
        }
        fire(new ToggleEvent("beforetoggle", true, false));
        toggle.queue(this, false);
        setFlag("open", false);
        modal = false;
        scope().realm().get(DISMISSIBLE).remove(this);
        returnValue = Objects.requireNonNullElse(result, returnValue);
        if (focusedBefore != null) {
            Focus.of(scope()).request(focusedBefore);
        }
        scope().rendering().queueFrameEvent(() -> fire(new Event("close")));
    }

    private void show(Call call, boolean asModal) {
        if (hasAttribute("open") && modal != asModal) {
            throw DomException.of(
                    "InvalidStateError",
                    call.failure("The dialog is already open as a " + (modal ? "modal" : "non-modal")
                            + " dialog, and therefore cannot be opened as a " + (asModal ? "modal" : "non-modal")
                            + " dialog."));
        }
        if (asModal && !isConnected()) {
            throw DomException.of("InvalidStateError", call.failure("The element is not in a Document."));
        }
        if (hasAttribute("open") || !fire(new ToggleEvent("beforetoggle", false, true, Event.Flag.CANCELABLE))) {
            return;
        }
        toggle.queue(this, true);
        modal = asModal;
        setFlag("open", true);
        if (attribute("closedby", "").equalsIgnoreCase("any")) {
            scope().realm().get(DISMISSIBLE).push(this);
        }
        if (asModal) {
            Focus.of(scope()).openedModal(this);
        }
        focusedBefore = document().focusedElement();
        Element first = find(Element.class, element -> element.hasAttribute("autofocus"));
        first = first != null
                ? first
                : find(Element.class, element -> tabIndex(element) >= 0 && !element.isIn(ElementState.DISABLED));
        Focus.of(scope()).request(first != null ? first : this);
    }

    private static @Nullable String resultIn(Call call) {
        return call.arg(0).isUndefined() ? null : call.text(0);
    }
}
