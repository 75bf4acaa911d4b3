package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.dom.forms.OptionElement;
import dev.loopscope.browser.page.dom.forms.SelectElement;
import dev.loopscope.browser.page.dom.forms.TextControl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each kind of form control does with a key or a click, beyond its activation behaviour. */
public final class Controls {
    private Controls() {}

    /** The property that holds what a control shows; null for other elements. */
    public static @Nullable String shownProperty(Element element) {
        if (element instanceof InputElement input && input.isCheckable()) {
            return "checked";
        }
        // No one value stands for a list with several choices.
        boolean showsOne = element instanceof SelectElement && !element.hasAttribute("multiple");
        return element instanceof TextControl || showsOne ? "value" : null;
    }

    public static String shownValue(Element element) {
        if (element instanceof InputElement input && input.isCheckable()) {
            return Boolean.toString(input.isChecked());
        }
        return element instanceof TextControl field
                ? field.shownText()
                : element instanceof SelectElement select ? select.value() : "";
    }

    /** Enter clicks it. */
    public static boolean isButton(Element element) {
        return element.is("button")
                || element.is("summary")
                || (element instanceof InputElement input && input.isButton());
    }

    /** Space clicks it. */
    public static boolean isPressable(Element element) {
        return isButton(element) || (element instanceof InputElement input && input.isCheckable());
    }

    /** A click on an option picks it alone. */
    public static void choose(Element clicked) {
        SelectElement select = clicked.is("option") ? clicked.ancestor(SelectElement.class) : null;
        if (select != null
                && clicked instanceof OptionElement option
                && !select.selection().equals(List.of(option))) {
            List.copyOf(select.selection()).stream()
                    .filter(other -> other != option && select.hasAttribute("multiple"))
                    .forEach(other -> other.choose(false));
            option.choose(true);
            select.announceChoice();
        }
    }

    /** What an arrow key, Home or End does. */
    public static void step(Element focused, String key) {
        int by = key.matches("Arrow(Right|Down)") ? 1 : key.matches("Arrow(Left|Up)") ? -1 : 0;
        if (focused instanceof InputElement input && input.type().matches("number|range") && by != 0) {
            boolean vertical = key.matches("Arrow(Up|Down)");
            if ((vertical || !input.takesText()) && input.stepByUser(vertical ? -by : by)) {
                input.announceChoice();
            }
        } else if (by != 0 && focused instanceof SelectElement select) {
            List<OptionElement> options = select.options().stream()
                    .filter(option -> !option.isDisabled())
                    .toList();
            int index = (select.selection().isEmpty()
                            ? -1
                            : options.indexOf(select.selection().get(0)))
                    + by;
            if (index >= 0 && index < options.size()) {
                choose(options.get(index));
            }
        } else if (by != 0
                && focused instanceof InputElement radio
                && radio.type().equals("radio")) {
            List<InputElement> group = radio.group().stream()
                    .filter(other -> other == radio || !other.isDisabled())
                    .toList();
            InputElement next = group.get(Math.floorMod(group.indexOf(radio) + by, group.size()));
            if (next != radio && Focus.of(radio.scope()).request(next)) {
                Clicks.simulate(next, true);
            }
        }
    }
}
