package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Slots;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.browser.page.overlays.CloseRequests;
import dev.loopscope.browser.page.overlays.Popover;
import dev.loopscope.browser.page.overlays.TopLayer;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-dialog-element">dialog</a>. */
@Touches(Touch.PAGE)
public final class DialogElement extends HtmlElement implements CloseRequests.Watcher {
    static final HostClass<DialogElement> CLASS = Elements.type("Dialog", DialogElement.class, members -> members.with(
                    Reflect.flags("open"))
            .property(
                    "returnValue", dialog -> dialog.returnValue, (dialog, value) -> dialog.returnValue = value.toText())
            .property(
                    "closedBy",
                    DialogElement::closedBy,
                    (dialog, value) -> dialog.setAttribute("closedby", value.toText()))
            .action("show", 0, (dialog, call) -> dialog.show(call, false))
            .action("showModal", 0, (dialog, call) -> dialog.show(call, true))
            .action("close", 0, (dialog, call) -> dialog.close(resultIn(call)))
            .action("requestClose", 0, (dialog, call) -> dialog.requestClose(resultIn(call), true, null)));

    private final ToggleEvent.Pending toggle = new ToggleEvent.Pending();
    private String returnValue = "";
    private boolean modal;
    private boolean listed;
    private @Nullable Element focusedBefore;

    DialogElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    @Override
    public boolean isIn(ElementState state) {
        return switch (state) {
            case OPEN -> hasAttribute("open");
            case MODAL -> modal;
            default -> super.isIn(state);
        };
    }

    @Override
    protected void connectionChanged() {
        super.connectionChanged();
        modal &= isConnected();
        updateListing();
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        updateListing();
    }

    private void updateListing() {
        boolean isOpen = hasAttribute("open") && isConnected() && document().isPage();
        if (isOpen && !listed) {
            CloseRequests.of(scope()).add(this);
        } else if (listed && !isOpen) {
            CloseRequests.of(scope()).remove(this);
        }
        listed = isOpen;
    }

    /** What the user may close it with: "any", "closerequest" (Escape) or "none". */
    public String closedBy() {
        String given = Names.lower(attribute("closedby", ""));
        return Names.hasWord("any closerequest none", given) ? given : modal ? "closerequest" : "none";
    }

    @Override
    public boolean closeByUser(boolean mayRefuse) {
        return closedBy().equals("none") || requestClose("", mayRefuse, null);
    }

    /** Fires {@code cancel}, then closes it. Returns false if a listener refused. */
    public boolean requestClose(@Nullable String result, boolean mayRefuse, @Nullable Element source) {
        if (hasAttribute("open")
                && !fire(mayRefuse ? new Event("cancel", Event.Flag.CANCELABLE) : new Event("cancel"))) {
            return false;
        }
        close(result, source);
        return true;
    }

    /** With no result, its return value stays. */
    public void close(@Nullable String result) {
        close(result, null);
    }

    /** The source is the button that commanded it. */
    public void close(@Nullable String result, @Nullable Element source) {
        if (!hasAttribute("open")) {
            return;
        }
        fire(new ToggleEvent("beforetoggle", true, false, source, false));
        toggle.queue(this, false, source);
        boolean givesFocusBack = modal || Slots.shows(this, document().focusedElement());
        modal = false;
        setFlag("open", false);
        returnValue = Objects.requireNonNullElse(result, returnValue);
        if (focusedBefore != null && givesFocusBack) {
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
        if (asModal && isIn(ElementState.POPOVER_OPEN)) {
            throw DomException.of(
                    "InvalidStateError",
                    call.failure(
                            "The dialog is already open as a Popover, and therefore cannot be opened as a modal dialog."));
        }
        open(asModal, null);
    }

    public void open(boolean asModal, @Nullable Element source) {
        if (hasAttribute("open")
                || !fire(new ToggleEvent("beforetoggle", false, true, source, true))
                || hasAttribute("open")) {
            return;
        }
        toggle.queue(this, true, source);
        modal = asModal && isConnected();
        setFlag("open", true);
        if (asModal) {
            TopLayer.of(scope()).add(this);
        }
        focusedBefore = document().focusedElement();
        Popover.hideAllAround(this);
        takeFocus();
    }

    /** <a href="https://html.spec.whatwg.org/#dialog-focusing-steps">Focuses</a> what asks for it, or its first control, or itself. */
    public void takeFocus() {
        Focus focus = Focus.of(scope());
        Element first = hasAttribute("autofocus") ? null : focus.delegateAmong(Slots.shownInside(this), true);
        focus.request(first != null ? first : this);
    }

    private static @Nullable String resultIn(Call call) {
        return call.arg(0).isUndefined() ? null : call.text(0);
    }
}
