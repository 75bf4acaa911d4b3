package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.input.Focus;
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
public final class DialogElement extends HtmlElement {
    static final HostClass<DialogElement> CLASS = Elements.type("Dialog", DialogElement.class, members -> members.with(
                    Reflect.flags("open"))
            .property(
                    "returnValue", dialog -> dialog.returnValue, (dialog, value) -> dialog.returnValue = value.toText())
            .action("show", 0, (dialog, call) -> dialog.show(call, false))
            .action("showModal", 0, (dialog, call) -> dialog.show(call, true))
            .action("close", 0, (dialog, call) -> dialog.close(resultIn(call)))
            .action("requestClose", 0, (dialog, call) -> dialog.requestClose(resultIn(call), true)));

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
            case MODAL -> modal && hasAttribute("open") && isConnected();
            default -> super.isIn(state);
        };
    }

    @Override
    protected void connectionChanged() {
        super.connectionChanged();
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
            OpenDialogs.of(scope()).add(this);
        } else if (listed && !isOpen) {
            OpenDialogs.of(scope()).remove(this);
        }
        listed = isOpen;
    }

    /** What the user may close it with: "any", "closerequest" (Escape) or "none". */
    String closedBy() {
        String given = Names.lower(attribute("closedby", ""));
        return Names.hasWord("any closerequest none", given) ? given : modal ? "closerequest" : "none";
    }

    /** Fires {@code cancel}, then closes it. Returns false if a listener refused. */
    public boolean requestClose(@Nullable String result, boolean mayRefuse) {
        if (hasAttribute("open")
                && !fire(mayRefuse ? new Event("cancel", Event.Flag.CANCELABLE) : new Event("cancel"))) {
            return false;
        }
        close(result);
        return true;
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
