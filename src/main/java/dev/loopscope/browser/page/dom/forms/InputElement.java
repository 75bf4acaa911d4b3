package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.overlays.Invokers;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import dev.loopscope.web.files.FileList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-input-element">input</a>. {@link InputValues} has the rules for each type's value. */
@Touches(Touch.PAGE)
public final class InputElement extends TextControl {
    public static final HostClass<InputElement> CLASS =
            Elements.type("Input", InputElement.class, members -> members.with(TextControl::declareText)
                    .with(Reflect.texts("defaultValue=value accept alt max min pattern step"))
                    .with(Reflect.flags("defaultChecked=checked multiple"))
                    .property("size", input -> input.size(Reflect.integer(input, "size", 0)), InputElement::setSize)
                    .with(Reflect.urls("src"))
                    .property("type", InputElement::type, (input, value) -> input.setAttribute("type", value.toText()))
                    .property("checked", InputElement::isChecked, (input, value) -> input.choose(value.toBoolean()))
                    .property("indeterminate", input -> input.indeterminate, (input, value) -> {
                        input.indeterminate = value.toBoolean();
                        input.pseudoClassChanged();
                    })
                    .with(Scale::declare)
                    .with(FormControl.picker("HTMLInputElement::showPicker()"))
                    .with(Invokers::declarePopoverTarget)
                    .with(FormControl::declareSubmitter)
                    .getter("list", InputElement::suggestions)
                    .getter("files", input -> input.type.equals("file") ? input.files() : null));

    private static final String TYPED = "text search tel url email password number";
    private static final String BUTTONS = "submit image reset button";
    private static final String TYPES =
            TYPED + " " + BUTTONS + " hidden checkbox radio file range color date month week time datetime-local";

    private @Nullable FileList files;
    private String type = "text";
    private boolean checked;

    /** True once script or the user has set it, after which the {@code checked} attribute no longer does. */
    private boolean chosen;

    private boolean indeterminate;

    public InputElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    /** Its type attribute in lower case, or "text" if that names no type. */
    public String type() {
        return type;
    }

    public boolean isChecked() {
        return checked;
    }

    public boolean isCheckable() {
        return type.equals("checkbox") || type.equals("radio");
    }

    public boolean isButton() {
        return Names.hasWord(BUTTONS, type);
    }

    @Override
    public boolean takesText() {
        return Names.hasWord(TYPED, type);
    }

    @Override
    public boolean submits() {
        return type.equals("submit") || type.equals("image");
    }

    @Override
    public String value() {
        // Only the user can leave a point at the end, on the way to a fraction.
        if (type.equals("number") && shownText().endsWith(".")) {
            return sanitize(shownText().substring(0, shownText().length() - 1));
        }
        return valueIsAttribute() ? attribute("value", isCheckable() ? "on" : "") : super.value();
    }

    @Override
    public void setValue(String text) {
        if (valueIsAttribute()) {
            setAttribute("value", text);
        } else if (type.equals("file") && !text.isEmpty()) {
            throw DomException.of(
                    "InvalidStateError",
                    "Failed to set the 'value' property on 'HTMLInputElement': This input element accepts a filename, which may only be programmatically set to the empty string.");
        } else {
            super.setValue(text);
        }
    }

    /** What a key makes of a number or a range. Null if it is no such input, or has no use for the key. */
    public @Nullable String valueAfter(String key) {
        Scale scale = hasParts() ? null : Scale.of(this);
        return scale == null ? null : scale.afterKey(key);
    }

    /** True for a date or a time, which the user edits part by part. */
    public boolean hasParts() {
        return Moment.of(type) != null;
    }

    /** The radio buttons that it excludes, and itself, in tree order. */
    public List<InputElement> group() {
        String name = attribute("name", "");
        FormElement form = form();
        return standsAlone()
                ? List.of(this)
                : groupScope().findAll(InputElement.class, other -> other.isRadioNamed(name) && other.form() == form);
    }

    /** True for a radio button that can have no others in its group. */
    boolean standsAlone() {
        return attribute("name", "").isEmpty() || parent() == null;
    }

    /** A node that has all of its group inside. */
    Node groupScope() {
        FormElement form = form();
        return form != null && !forest().hasFormAttributes() && form.contains(this) ? form : root();
    }

    @Override
    public boolean isIn(ElementState state) {
        return switch (state) {
            case CHECKED -> checked && isCheckable();
            case DEFAULT -> isCheckable() ? hasAttribute("checked") : super.isIn(state);
            case INDETERMINATE -> type.equals("radio") ? checkedInGroup() == null : indeterminate && isCheckable();
            case IN_RANGE, OUT_OF_RANGE -> {
                Scale scale = Scale.of(this);
                yield scale != null
                        && willValidate()
                        && (state == ElementState.IN_RANGE ? scale.isInRange() : scale.isOutOfRange());
            }
            default -> super.isIn(state);
        };
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        if (attribute.qualified().equals("type")) {
            retype(Reflect.keyword(this, "type", "text", TYPES));
        } else if (attribute.qualified().equals("checked") && !chosen) {
            setChecked(value != null);
        } else if (attribute.qualified().equals("name") || attribute.qualified().equals("form")) {
            uncheckOthers();
        } else if (attribute.qualified().equals("required") && type.equals("radio")) {
            RequiredRadios.changed(this);
        } else if (attribute.qualified().equals("value")) {
            attributesParsed();
        } else if (Names.hasWord("min max step", attribute.qualified())) {
            holdThumb();
        }
    }

    @Override
    public void attributesParsed() {
        followMarkupUnlessDirty();
        holdThumb();
    }

    @Override
    protected void connectionChanged() {
        super.connectionChanged();
        if (isConnected()) {
            uncheckOthers();
        }
    }

    @Override
    protected void copyStateTo(Element copy) {
        super.copyStateTo(copy);
        InputElement input = (InputElement) copy;
        input.checked = checked;
        input.chosen = chosen;
        input.indeterminate = indeterminate;
        if (checked && type.equals("radio")) {
            CheckedRadios.file(input);
        }
    }

    /** A box is ticked before the click's listeners run, and put back if they cancel. */
    @Override
    protected @Nullable Activation activationFor(Event event) {
        if (!isCheckable()) {
            return isButton() ? buttonActivation(type, event) : null;
        }
        boolean was = checked;
        boolean wasIndeterminate = indeterminate;
        InputElement previous = type.equals("radio") ? checkedInGroup() : null;
        choose(type.equals("radio") || !was);
        indeterminate = false;
        return new Activation() {
            @Override
            public void perform() {
                if (isConnected() && checked != was) {
                    announceChoice();
                }
            }

            @Override
            public void undo() {
                indeterminate = wasIndeterminate;
                Objects.requireNonNullElse(previous, InputElement.this).setChecked(previous != null || was);
            }
        };
    }

    @Override
    String defaultValue() {
        return attribute("value", "");
    }

    @Override
    String sanitize(String text) {
        return InputValues.sanitize(this, text);
    }

    @Override
    boolean canBeRequired() {
        return !isButton() && !Names.hasWord("hidden range color", type);
    }

    @Override
    boolean hasSelection() {
        return takesText() && !type.equals("email") && !type.equals("number");
    }

    @Override
    boolean willValidate() {
        return super.willValidate() && !Names.hasWord("hidden reset button image", type);
    }

    @Override
    void findFaults(Map<Validity.Fault, String> faults) {
        if (!valueIsAttribute()) {
            super.findFaults(faults);
            InputValues.findFaults(this, faults);
        } else if (type.equals("checkbox") && !checked && hasAttribute("required")) {
            faults.put(Validity.Fault.VALUE_MISSING, "Please check this box if you want to proceed.");
        } else if (type.equals("radio") && checkedInGroup() == null && RequiredRadios.anyInGroupOf(this)) {
            faults.put(Validity.Fault.VALUE_MISSING, "Please select one of these options.");
        }
    }

    @Override
    List<String> submittedValues() {
        if (type.equals("hidden") && "_charset_".equalsIgnoreCase(attribute("name"))) {
            return List.of("UTF-8");
        }
        return (isCheckable() && !checked) || (isButton() && !submits())
                ? List.of()
                : List.of(type.equals("submit") ? attribute("value", "Submit") : value());
    }

    @Override
    void reset() {
        super.reset();
        holdThumb();
        chosen = false;
        setChecked(hasAttribute("checked"));
    }

    void choose(boolean on) {
        chosen = true;
        setChecked(on);
    }

    boolean isRadioNamed(String name) {
        return type.equals("radio") && name.equals(attribute("name"));
    }

    private @Nullable Element suggestions() {
        Element list = root().elementById(attribute("list", ""));
        return list != null && list.is("datalist") ? list : null;
    }

    private int size(int given) {
        return given > 0 ? given : 20;
    }

    private void setSize(JsValue value) {
        int given = value.toInt32();
        if (given == 0) {
            throw DomException.of(
                    "IndexSizeError",
                    Reflect.failure(this, "size") + "The value provided is 0, which is an invalid size.");
        }
        setAttribute("size", Integer.toString(size(given)));
    }

    private boolean valueIsAttribute() {
        return isCheckable() || isButton() || type.equals("hidden");
    }

    private void retype(String next) {
        if (next.equals(type)) {
            return;
        }
        String old = valueIsAttribute() ? null : value();
        type = next;
        if (valueIsAttribute()) {
            if (isDirty() && old != null && !old.isEmpty() && !old.equals(attribute("value"))) {
                forest().afterChange(() -> setAttribute("value", old));
            }
            super.reset();
        } else {
            hold(old != null ? old : defaultValue());
        }
        uncheckOthers();
    }

    /** A slider's thumb stays where it is when its limits widen, so the order in which script sets them matters. */
    private void holdThumb() {
        if (type.equals("range")) {
            hold(shownText());
        }
    }

    private @Nullable InputElement checkedInGroup() {
        return checked
                ? this
                : CheckedRadios.inGroupOf(this).stream().findFirst().orElse(null);
    }

    private void setChecked(boolean on) {
        if (checked != on) {
            checked = on;
            uncheckOthers();
            stateChanged();
        }
    }

    private void uncheckOthers() {
        if (checked && type.equals("radio")) {
            CheckedRadios.file(this);
            CheckedRadios.inGroupOf(this).stream()
                    .filter(other -> other != this)
                    .forEach(other -> other.setChecked(false));
        }
    }

    private FileList files() {
        if (files == null) {
            files = new FileList();
        }
        return files;
    }
}
