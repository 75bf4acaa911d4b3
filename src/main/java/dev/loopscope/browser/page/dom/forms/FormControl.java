package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.html.AnchorElement;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.input.UserActivation;
import dev.loopscope.browser.page.overlays.Invokers;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An element that a form lists: it has an owner, and can be disabled, validated, reset and submitted. */
@Touches(Touch.PAGE)
public abstract class FormControl extends HtmlElement {
    private String customError = "";
    private boolean touched;

    /** The form that was open, but not around it, when the parser made it. It holds until the two are parted. */
    @Nullable
    FormElement parserForm;

    FormControl(Document document, Name name, HostClass<?> type) {
        super(document, name, type);
    }

    static <T extends FormControl> void declare(Members<T> members) {
        members.with(FormControl::declareListed)
                .with(Reflect.flags("disabled"))
                .getter("labels", control -> LabelElement.isLabelable(control) ? LabelElement.labelsOf(control) : null);
    }

    /** What a fieldset and an output have too. */
    static <T extends FormControl> void declareListed(Members<T> members) {
        members.getter("form", FormControl::form)
                .with(Reflect.texts("name"))
                .getter("willValidate", FormControl::willValidate)
                .getter("validity", Validity::of)
                .getter("validationMessage", FormControl::validationMessage)
                .method("checkValidity", 0, (control, call) -> Validity.check(List.of(control), false))
                .method("reportValidity", 0, (control, call) -> Validity.check(List.of(control), true))
                .action("setCustomValidity", 1, (FormControl control, Call call) -> {
                    control.customError = call.text(0);
                    control.pseudoClassChanged();
                });
    }

    /** The picker is the browser's own window, so all that a page can see of it is a refusal. */
    static <T extends FormControl> Consumer<Members<T>> picker(String nameInErrors) {
        return members -> members.action("showPicker", 0, (control, call) -> {
            if (control.isDisabled() || (control.is("input") && control.hasAttribute("readonly"))) {
                throw DomException.of(
                        "InvalidStateError", call.failure(nameInErrors + " cannot be used on immutable controls."));
            }
            if (!UserActivation.isActive(control.scope())) {
                throw DomException.of("NotAllowedError", call.failure(nameInErrors + " requires user activation."));
            }
        });
    }

    /** What a submit button can overrule its form in. */
    static <T extends FormControl> void declareSubmitter(Members<T> members) {
        members.with(Reflect.flags("formNoValidate"))
                .with(Reflect.texts("formTarget"))
                .with(Reflect.keyword("formEnctype", "", FormElement.URL_ENCODED, FormElement.OTHER_ENCODINGS))
                .with(Reflect.keyword("formMethod", "", "get", FormElement.METHODS))
                .with(FormElement.addressProperty("formAction"));
    }

    /** True for a control that is built in, or a custom one that is associated with forms. */
    public static boolean isControl(@Nullable Node node) {
        return node instanceof FormControl control && control.isListed();
    }

    /** False for a custom element that takes no part in forms. */
    public boolean isListed() {
        return true;
    }

    public final @Nullable FormElement form() {
        if (!isListed()) {
            return null;
        }
        String id = attribute("form");
        if (id == null && parserForm != null && parserForm.root() == root()) {
            return parserForm;
        }
        if (id == null || !isConnected()) {
            return ancestor(FormElement.class);
        }
        return root().elementById(id) instanceof FormElement form ? form : null;
    }

    @Override
    public final boolean isDisabled() {
        if (!isListed() || hasAttribute("disabled")) {
            return isListed();
        }
        for (FieldSetElement set = ancestor(FieldSetElement.class);
                set != null;
                set = set.ancestor(FieldSetElement.class)) {
            if (set.disables(this)) {
                return true;
            }
        }
        return false;
    }

    /** True for a button that submits its form. */
    public boolean submits() {
        return false;
    }

    @Override
    public boolean isIn(ElementState state) {
        return switch (state) {
            case ENABLED -> !isDisabled();
            case DEFAULT ->
                submits()
                        && Optional.ofNullable(form())
                                        .map(FormElement::defaultButton)
                                        .orElse(null)
                                == this;
            case VALID -> willValidate() && faults().isEmpty();
            case INVALID -> isInvalid();
            case USER_VALID -> touched && isIn(ElementState.VALID);
            case USER_INVALID -> touched && isInvalid();
            case REQUIRED -> hasAttribute("required") && canBeRequired();
            case OPTIONAL -> !isIn(ElementState.REQUIRED) && !is("fieldset") && !is("output");
            default -> super.isIn(state);
        };
    }

    /** Fires {@code input} and {@code change}, as when the user has made a choice. */
    public final void announceChoice() {
        fire(new Event("input", Event.Flag.BUBBLES, Event.Flag.COMPOSED));
        announceChange();
    }

    /** The user has settled on a value. */
    public final void announceChange() {
        setTouched(true);
        fire(new Event("change", Event.Flag.BUBBLES));
    }

    /** Whether the user has had a say in it, after which {@code :user-valid} or {@code :user-invalid} matches. */
    final void setTouched(boolean touched) {
        if (this.touched != touched
                && !is("button")
                && isConnected()
                && document().isPage()) {
            this.touched = touched;
            pseudoClassChanged();
        }
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        if (value != null
                && (attribute.qualified().equals("name")
                        || attribute.qualified().equals("id"))) {
            forest().noteName(value);
        }
    }

    @Override
    protected void connectionChanged() {
        super.connectionChanged();
        if (parserForm != null && parserForm.root() != root()) {
            parserForm = null;
        }
    }

    boolean canBeRequired() {
        return is("select") || is("textarea");
    }

    boolean willValidate() {
        return !isDisabled() && !isInDataList();
    }

    private boolean isInDataList() {
        Element above = parentElement();
        while (above != null && !above.is("datalist")) {
            above = above.parentElement();
        }
        return above != null;
    }

    /** Adds what is wrong with its value, each with the message that Chromium gives. */
    void findFaults(Map<Validity.Fault, String> faults) {}

    /** What it gives when its form is submitted. */
    List<String> submittedValues() {
        return List.of();
    }

    void reset() {}

    final boolean isInvalid() {
        return willValidate() && !faults().isEmpty();
    }

    final Map<Validity.Fault, String> faults() {
        Map<Validity.Fault, String> faults = new EnumMap<>(Validity.Fault.class);
        if (!customError.isEmpty()) {
            faults.put(Validity.Fault.CUSTOM_ERROR, customError);
        }
        findFaults(faults);
        return faults;
    }

    /** What a click does on a button of that type. One that no form takes goes on to a link around the button. */
    final Activation buttonActivation(String type, Event click) {
        return () -> {
            FormElement form = isDisabled() ? null : form();
            if (form != null && submits()) {
                form.requestSubmit(this);
            } else if (form != null && type.equals("reset")) {
                form.reset();
            } else if (!isDisabled()) {
                if (form == null || !is("button") || hasAttribute("type")) {
                    Invokers.activate(this);
                }
                if (click.bubbles()) {
                    AnchorElement.followAround(this);
                }
            }
        };
    }

    private String validationMessage() {
        return willValidate() ? faults().values().stream().findFirst().orElse("") : "";
    }
}
