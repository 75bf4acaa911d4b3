package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.custom.CustomElements;
import dev.loopscope.browser.page.dom.custom.CustomState;
import dev.loopscope.browser.page.dom.custom.CustomStateSet;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.dom.members.Aria;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import dev.loopscope.web.fetch.FormData;
import dev.loopscope.web.files.FileBlob;
import dev.loopscope.web.idl.Dictionary;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-elementinternals-interface">ElementInternals</a>. */
@Touches(Touch.PAGE)
public final class ElementInternals extends HostObject {
    public static final HostClass<ElementInternals> CLASS =
            HostClass.of("ElementInternals", ElementInternals.class, null, members -> members.with(
                            formGetter("form", FormControl::form))
                    .with(formGetter("willValidate", FormControl::willValidate))
                    .with(formGetter("validity", Validity::of))
                    .with(formGetter("validationMessage", control -> control.faults().values().stream()
                            .findFirst()
                            .orElse("")))
                    .with(formGetter("labels", LabelElement::labelsOf))
                    .getter("shadowRoot", internals -> internals.element.shadowRoot())
                    .getter("states", internals -> internals.states)
                    .action("setFormValue", 1, (internals, call) -> internals
                            .control(call.failure(""))
                            .setValue(formValue(call.arg(0))))
                    .action("setValidity", 1, ElementInternals::setValidity)
                    .method(
                            "checkValidity",
                            0,
                            (internals, call) -> Validity.check(List.of(internals.control(call.failure(""))), false))
                    .method("reportValidity", 0, ElementInternals::report)
                    .with(ElementInternals::declareAria));

    private final AutonomousElement element;
    private final CustomStateSet states;
    private final Map<String, JsValue> aria = new HashMap<>(0);
    private @Nullable Element anchor;

    private ElementInternals(AutonomousElement element, CustomStateSet states) {
        this.element = element;
        this.states = states;
    }

    /** {@code attachInternals}. */
    public static ElementInternals attach(HtmlElement element, Call call) {
        CustomState state = element.custom();
        String refusal = "Unable to attach ElementInternals to non-custom elements.";
        if (state != null && state.isConstructed() && element instanceof AutonomousElement own) {
            if (CustomElements.disables(element, "internals")) {
                refusal = "ElementInternals is disabled by disabledFeature static field.";
            } else if (state.states() != null) {
                refusal = "ElementInternals for the specified element was already attached.";
            } else {
                return new ElementInternals(own, state.makeStates());
            }
        }
        throw DomException.of("NotSupportedError", call.failure(refusal));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static Consumer<Members<ElementInternals>> formGetter(
            String name, Function<FormControl, @Nullable Object> get) {
        String failure = "Failed to read the '" + name + "' property from 'ElementInternals': ";
        return members -> members.getter(name, internals -> get.apply(internals.control(failure)));
    }

    /** Only assistive technology would see these, so they are just kept. */
    private static void declareAria(Members<ElementInternals> members) {
        Stream.concat(Stream.of("role"), Aria.TEXTS.stream().map(name -> "aria" + name))
                .forEach(name -> keep(members, name, value -> JsValue.of(value.toText())));
        Aria.LISTS.forEach(name -> keep(members, "aria" + name + "Elements", value -> JsValue.of(value.toList())
                .freeze()));
        keep(members, "ariaActiveDescendantElement", value -> value);
    }

    private static void keep(Members<ElementInternals> members, String name, UnaryOperator<JsValue> convert) {
        members.property(
                name,
                internals -> internals.aria.get(name),
                (internals, value) ->
                        internals.aria.put(name, value.isNullish() ? JsValue.NULL : convert.apply(value)));
    }

    private static @Nullable Object formValue(JsValue value) {
        FormData given = value.peer(FormData.class);
        if (given != null) {
            FormData copy = new FormData();
            given.pairs().forEach(pair -> copy.append(pair.getKey(), pair.getValue()));
            return copy;
        }
        FileBlob file = value.peer(FileBlob.class);
        return file != null ? file : value.isNullish() ? null : value.toText();
    }

    private AutonomousElement control(String failure) {
        if (!element.isListed()) {
            throw DomException.of(
                    "NotSupportedError", failure + "The target element is not a form-associated custom element.");
        }
        return element;
    }

    private void setValidity(Call call) {
        AutonomousElement control = control(call.failure(""));
        Dictionary flags = new Dictionary(call, call.arg(0), "ValidityStateFlags");
        String message = call.text(1, "");
        Map<Validity.Fault, String> faults = new EnumMap<>(Validity.Fault.class);
        Stream.of(Validity.Fault.values())
                .filter(fault -> flags.flag(fault.property()))
                .forEach(fault -> faults.put(fault, message));
        if (!faults.isEmpty() && message.isEmpty()) {
            throw call.typeError(
                    "The second argument should not be empty if one or more flags in the first argument are true.");
        }
        Element given = call.arg(2).isUndefined() ? null : call.peer(2, HtmlElement.CLASS);
        if (given != null
                && Stream.<Node>iterate(given, Objects::nonNull, Node::parentOrHost)
                        .noneMatch(element::equals)) {
            throw DomException.of(
                    "NotFoundError",
                    call.failure(
                            "The Element argument should be a shadow-including inclusive descendant of the target element."));
        }
        anchor = given;
        control.setFaults(faults);
    }

    private boolean report(Call call) {
        if (!control(call.failure("")).isInvalid()) {
            return true;
        }
        if (element.fire(new Event("invalid", Event.Flag.CANCELABLE)) && element.isConnected()) {
            Focus.of(element.scope()).request(anchor != null ? anchor : element);
        }
        return false;
    }
}
