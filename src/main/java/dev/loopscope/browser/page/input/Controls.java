package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.dom.forms.OptionElement;
import dev.loopscope.browser.page.dom.forms.SelectElement;
import dev.loopscope.browser.page.dom.forms.TextControl;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.editing.Editor;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.web.Unsupported;
import java.util.List;
import java.util.stream.Stream;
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
        if (value == null || value.equals(input.value())) {
            return value != null;
        }
        if (input.takesText()) {
            Editor.of(gesture.window).step(gesture, input, value);
        } else {
            input.setValue(value);
            input.announceChoice();
        }
        return true;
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
        // The chosen one holds its place in the row even if keys could not have reached it.
        OptionElement chosen =
                select.selection().isEmpty() ? null : select.selection().get(0);
        List<OptionElement> options = select.options().stream()
                .filter(option -> option == chosen || isReachable(option))
                .toList();
        int index = chosen == null ? -1 : options.indexOf(chosen);
        if (!options.isEmpty() && (index >= 0 || by != -1)) {
            OptionElement next = options.get(Math.max(0, Math.min(options.size() - 1, index + by)));
            if (isReachable(next)) {
                choose(next);
            } else if (Names.hasWord("Home End", key) && options.size() > 1) {
                choose(options.get(by < 0 ? 1 : options.size() - 2));
            }
        }
        return true;
    }

    private static boolean isReachable(OptionElement option) {
        return !option.isDisabled()
                && Stream.<Element>iterate(
                                option, above -> above != null && !above.is("select"), Element::parentElement)
                        .map(PageView.of(option.scope())::styleOf)
                        .noneMatch(
                                style -> style != null && style.get("display").equals("none"));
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
