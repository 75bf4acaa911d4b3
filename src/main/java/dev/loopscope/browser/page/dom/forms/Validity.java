package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.web.Event;
import java.util.List;

/** <a href="https://html.spec.whatwg.org/#the-constraint-validation-api">ValidityState</a>. */
public final class Validity extends HostObject {
    /** In the order that Chromium picks a message in. */
    enum Fault {
        CUSTOM_ERROR,
        BAD_INPUT,
        VALUE_MISSING,
        TYPE_MISMATCH,
        PATTERN_MISMATCH,
        TOO_LONG,
        TOO_SHORT,
        RANGE_UNDERFLOW,
        RANGE_OVERFLOW,
        STEP_MISMATCH;

        String property() {
            return Names.camel(Names.lower(name()).replace('_', '-'));
        }
    }

    public static final HostClass<Validity> CLASS = HostClass.of("ValidityState", Validity.class, null, members -> {
        for (Fault fault : Fault.values()) {
            members.getter(
                    fault.property(), validity -> validity.control.faults().containsKey(fault));
        }
        members.getter("valid", validity -> validity.control.faults().isEmpty());
    });

    private final FormControl control;

    private Validity(FormControl control) {
        this.control = control;
    }

    static Validity of(FormControl control) {
        return control.companion("validity", Validity.class, () -> new Validity(control));
    }

    /** Fires {@code invalid} at each control that is. Reporting also focuses the first that can take focus and whose event was not cancelled. */
    static boolean check(List<? extends FormControl> controls, boolean report) {
        List<? extends FormControl> invalid =
                controls.stream().filter(FormControl::isInvalid).toList();
        List<? extends FormControl> unhandled = invalid.stream()
                .filter(control -> control.fire(new Event("invalid", Event.Flag.CANCELABLE)))
                .toList();
        for (FormControl control : unhandled) {
            if (!report || (control.isConnected() && Focus.of(control.scope()).request(control))) {
                break;
            }
        }
        return invalid.isEmpty();
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
