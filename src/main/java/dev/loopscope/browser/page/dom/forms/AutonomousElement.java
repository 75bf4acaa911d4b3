package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.custom.CustomState;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.fetch.FormData;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An element with a custom name. If its class says {@code formAssociated} it becomes
 * <a href="https://html.spec.whatwg.org/#form-associated-custom-element">a form control</a>, whose value and faults are what
 * its {@link ElementInternals} were told. Until then no form lists it.
 */
@Touches(Touch.PAGE)
public final class AutonomousElement extends FormControl {
    private boolean associated;
    private @Nullable FormElement knownForm;
    private boolean knownDisabled;
    private Map<Validity.Fault, String> givenFaults = Map.of();

    /** Text, a file or a FormData. */
    private @Nullable Object formValue;

    public AutonomousElement(Document document, Name name) {
        super(document, name, HtmlElement.CLASS);
    }

    /** Its constructor is running. */
    public void associate() {
        associated = true;
        forest().outdateLists();
        pseudoClassChanged();
    }

    /** Tells its class if its form, or whether it is disabled, has changed since it was last told. */
    public void announceChanges() {
        CustomState state = custom();
        if (!associated || state == null || !state.isDefined()) {
            return;
        }
        if (form() != knownForm) {
            knownForm = form();
            state.callBack("formAssociatedCallback", knownForm);
        }
        if (isDisabled() != knownDisabled) {
            knownDisabled = !knownDisabled;
            state.callBack("formDisabledCallback", knownDisabled);
        }
    }

    @Override
    public boolean isListed() {
        return associated;
    }

    @Override
    public boolean isIn(ElementState state) {
        return switch (state) {
            case REQUIRED, OPTIONAL -> false;
            case ENABLED -> associated && super.isIn(state);
            default -> super.isIn(state);
        };
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        announceChanges();
    }

    @Override
    protected void connectionChanged() {
        super.connectionChanged();
        announceChanges();
    }

    void setValue(@Nullable Object given) {
        formValue = given;
    }

    void setFaults(Map<Validity.Fault, String> faults) {
        givenFaults = faults;
        pseudoClassChanged();
    }

    /** A FormData brings its own names. */
    void submitTo(FormData data) {
        String name = attribute("name", "");
        if (formValue instanceof FormData entries) {
            entries.pairs().forEach(pair -> data.append(pair.getKey(), pair.getValue()));
        } else if (formValue != null && !name.isEmpty()) {
            data.append(name, formValue);
        }
    }

    @Override
    boolean willValidate() {
        return associated && super.willValidate() && !hasAttribute("readonly");
    }

    @Override
    void findFaults(Map<Validity.Fault, String> faults) {
        faults.putAll(givenFaults);
    }

    @Override
    void reset() {
        Objects.requireNonNull(custom()).callBack("formResetCallback");
    }
}
