package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.dom.forms.OptionElement;
import dev.loopscope.browser.page.dom.forms.SelectElement;
import dev.loopscope.browser.page.dom.forms.TextControl;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.editing.Editor;
import dev.loopscope.web.Unsupported;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each kind of form control does with a key or a click, beyond its activation behaviour. */
public final class Controls {
    /** How many options PageDown passes in a closed drop-down. */
    private static final int DROP_DOWN_PAGE = 3;

    private static final int LIST_BOX_ROWS = 4;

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

    /** Lets a control act on a key that went down. Returns false if it has no use for that key. */
    public static boolean takeKey(Gesture gesture, Element focused, String key) {
        if (focused instanceof SelectElement select) {
            return stepOptions(select, key);
        }
        if (!(focused instanceof InputElement input)) {
            return false;
        }
        if (input.hasParts() && (key.length() == 1 || key.startsWith("Arrow"))) {
            Unsupported.note(input.scope(), "editing a date or time field by keys");
            return true;
        }
        return input.type().equals("radio") ? stepRadios(input, key) : stepValue(gesture, input, key);
    }

    private static boolean stepValue(Gesture gesture, InputElement input, String key) {
        String value = input.valueAfter(key);
        if (value != null
                && !value.equals(input.value())
                && (!input.takesText()
                        || (input.isIn(ElementState.READ_WRITE)
                                && Editor.of(gesture.window).allowsStep(gesture, value)))) {
            input.setValue(value);
            input.announceChoice();
        }
        return value != null;
    }

    private static boolean stepOptions(SelectElement select, String key) {
        int page =
                select.isDropDown() ? DROP_DOWN_PAGE : Math.max(1, Reflect.integer(select, "size", LIST_BOX_ROWS) - 1);
        int by =
                switch (key) {
                    case "PageDown" -> page;
                    case "PageUp" -> -page;
                    case "End" -> select.length();
                    case "Home" -> -select.length();
                    default -> directionOf(key);
                };
        if (by == 0) {
            return false;
        }
        List<OptionElement> options =
                select.options().stream().filter(option -> !option.isDisabled()).toList();
        int index = select.selection().isEmpty()
                ? -1
                : options.indexOf(select.selection().get(0));
        if (!options.isEmpty() && (index >= 0 || by != -1)) {
            choose(options.get(Math.max(0, Math.min(options.size() - 1, index + by))));
        }
        return true;
    }

    private static boolean stepRadios(InputElement radio, String key) {
        if (directionOf(key) == 0) {
            return false;
        }
        List<InputElement> group = radio.group().stream()
                .filter(other -> other == radio || !other.isDisabled())
                .toList();
        InputElement next = group.get(Math.floorMod(group.indexOf(radio) + directionOf(key), group.size()));
        if (next != radio && Focus.of(radio.scope()).request(next)) {
            Clicks.simulate(next, true);
        }
        return true;
    }

    private static int directionOf(String key) {
        return Names.hasWord("ArrowRight ArrowDown", key) ? 1 : Names.hasWord("ArrowLeft ArrowUp", key) ? -1 : 0;
    }
}
