package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.Colors;
import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.dom.Element;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The result of the cascade for an element. It never changes, so elements can share one. */
public final class Style {
    static final Style ROOT = new Style();

    /** The height of a line of the default font, in ems. */
    private static final double NORMAL_LINE = 1.145;

    private static final Map<String, String> KEYWORD_VALUES = Map.of(
            "font-weight:bold", "700",
            "font-weight:normal", "400",
            "font-size:small", "13px",
            "font-size:medium", "16px",
            "font-size:large", "18px");

    private final Map<String, String> own = new HashMap<>();
    private final Map<String, String> inherited;

    /** The custom properties. A theme has hundreds, so they are kept apart and copied only where one changes. */
    private final Map<String, String> custom;

    private final boolean copiesParent;
    private final double fontSize;
    private final boolean displayed;

    /** Layout asks for these for every box, in every pass. */
    private final String display;

    private final boolean outOfFlow;
    private final boolean floats;

    private Style() {
        inherited = Map.of();
        custom = Map.of();
        copiesParent = false;
        fontSize = Lengths.ROOT_FONT;
        displayed = true;
        display = "block";
        outOfFlow = false;
        floats = false;
    }

    /** The layers come weakest first. */
    Style(Style parent, List<Longhands> layers, Variables variables) {
        Map<String, String> declared = new LinkedHashMap<>();
        layers.forEach(layer -> declared.putAll(layer.normal()));
        layers.forEach(layer -> declared.putAll(layer.important()));
        Map<String, String> passed = new HashMap<>();
        Map<String, String> changedCustom = new HashMap<>();
        boolean copies = false;
        for (Map.Entry<String, String> declaration :
                variables.resolve(declared, parent).entrySet()) {
            String name = declaration.getKey();
            String value = meaningOf(name, declaration.getValue(), parent);
            if (!name.startsWith("--")) {
                boolean inherits = Initial.isInherited(name);
                copies |= !inherits && declaration.getValue().equals("inherit");
                (inherits ? passed : own).put(name, value);
            } else if (!value.equals(parent.custom.get(name))) {
                changedCustom.put(name, value);
            }
        }
        copiesParent = copies;
        custom = overlaid(parent.custom, changedCustom);
        double size = Lengths.pixels(passed.getOrDefault("font-size", ""), parent.fontSize, parent.fontSize);
        fontSize = size >= 0 ? size : parent.fontSize;
        passed.computeIfPresent("font-size", (name, value) -> Values.format(fontSize) + "px");
        inherited = overlaid(parent.inherited, passed);
        outOfFlow = get("position").equals("absolute") || get("position").equals("fixed");
        floats = !get("float").equals("none");
        if (get("display").startsWith("inline") && (outOfFlow || floats || parent.isFlexOrGrid())) {
            own.put(
                    "display",
                    get("display").replaceFirst("^inline(-block)?$", "block").replace("inline-", ""));
        }
        display = get("display");
        displayed = parent.displayed && !display.equals("none");
        for (int side = 0; side < Longhands.BORDER_STYLES.size(); side++) {
            String line = own.getOrDefault(Longhands.BORDER_STYLES.get(side), "none");
            own.compute(
                    Longhands.BORDER_WIDTHS.get(side),
                    (name, value) -> line.equals("none") ? null : borderWidth(value));
        }
    }

    public static boolean isReplaced(Element element) {
        return BrowserSheet.isReplaced(element);
    }

    /** The value of a longhand, with lengths and colours as they were written. Empty if it has none. */
    public String get(String name) {
        String value = own.get(name);
        value = value != null ? value : (name.startsWith("--") ? custom : inherited).get(name);
        return value != null ? value : Initial.valueOf(name);
    }

    /**
     * {@link #get} as component values. Ask for longhands: the cascade expands shorthands, such as {@code transition},
     * {@code animation}, {@code grid-area}, {@code flex-flow} and {@code place-items}.
     */
    public List<ComponentValue> values(String name) {
        return ComponentValue.parse(get(name));
    }

    /** As {@link #get}, with colours as {@code rgb()} and lengths other than percentages in pixels. */
    public String computed(String name) {
        String value = get(name);
        if (name.endsWith("color") && !name.startsWith("--")) {
            return Colors.resolved(value.equals("currentcolor") ? get("color") : value);
        }
        if (name.equals("line-height") && !value.equals("normal")) {
            return Values.format(lineHeight()) + "px";
        }
        boolean hasUnit = !endsInDigit(value);
        double size = hasUnit && !name.startsWith("--") ? pixels(name, Double.NaN) : Double.NaN;
        return Double.isNaN(size) ? value : Values.format(size) + "px";
    }

    /** NaN if it is no length. */
    public double pixels(String name, double whole) {
        String value = get(name);
        return switch (value) {
            case "0px" -> 0;
            case "auto", "none" -> Double.NaN;
            default -> Lengths.pixels(value, whole, fontSize);
        };
    }

    /** Every property that it has a value for, in alphabetical order. */
    public Set<String> names() {
        Set<String> names = new TreeSet<>(Initial.names());
        names.addAll(own.keySet());
        names.addAll(inherited.keySet());
        names.addAll(custom.keySet());
        return names;
    }

    /** In alphabetical order. */
    public List<String> differencesFrom(Style other) {
        Set<String> names = new TreeSet<>();
        addDifferences(own, other.own, names);
        addDifferences(inherited, other.inherited, names);
        addDifferences(custom, other.custom, names);
        return List.copyOf(names);
    }

    public boolean isLaidOutLike(Style other) {
        List<String> names = new ArrayList<>();
        addDifferences(own, other.own, names);
        addDifferences(inherited, other.inherited, names);
        return displayed == other.displayed && names.stream().noneMatch(Initial::movesBoxes);
    }

    /** False under {@code display: none}, its own or an ancestor's. */
    public boolean isDisplayed() {
        return displayed;
    }

    public double fontSize() {
        return fontSize;
    }

    public double lineHeight() {
        String value = get("line-height");
        if (value.equals("normal")) {
            return Math.rint(NORMAL_LINE * fontSize);
        }
        double height = Lengths.pixels(endsInDigit(value) ? value + "em" : value, fontSize, fontSize);
        return height >= 0 ? height : fontSize;
    }

    public boolean isInline() {
        return display.startsWith("inline") || floats;
    }

    /** True for a plain block, whose margins can collapse with its children's. */
    public boolean isFlow() {
        return display.equals("block") || display.equals("list-item");
    }

    public boolean isFlexOrGrid() {
        return isFlex() || isGrid();
    }

    public boolean isFlex() {
        return display.endsWith("flex");
    }

    public boolean isGrid() {
        return display.endsWith("grid");
    }

    public boolean wraps() {
        return !get("flex-wrap").equals("nowrap");
    }

    /** True if this flex row makes that item as tall as itself. */
    public boolean stretches(Style item) {
        String alignment = item.declares("align-self") ? item.get("align-self") : get("align-items");
        return isFlex()
                && !wraps()
                && item.get("height").equals("auto")
                && (alignment.equals("normal") || alignment.equals("stretch"));
    }

    public double growth() {
        double grow = pixels("flex-grow", 0);
        return grow > 0 ? grow : 0;
    }

    /** Width over height; NaN if it has none. */
    public double aspectRatio() {
        String[] sides = get("aspect-ratio").split("/", 2);
        double ratio = !declares("aspect-ratio")
                ? 0
                : Lengths.pixels(sides[0].strip(), 0, 0)
                        / (sides.length > 1 ? Lengths.pixels(sides[1].strip(), 0, 0) : 1);
        return ratio > 1e-6 ? ratio : Double.NaN;
    }

    /** True if a rule sets that property, which is not inherited. */
    public boolean declares(String name) {
        return own.containsKey(name);
    }

    public boolean isOutOfFlow() {
        return outOfFlow;
    }

    /** True if its children sit side by side. */
    public boolean isRow() {
        return display.equals("table-row") || (isFlex() && get("flex-direction").startsWith("row"));
    }

    public boolean clips() {
        return !get("overflow-y").equals("visible") || !get("overflow-x").equals("visible");
    }

    boolean isSameAs(Style other) {
        return this == other || (own.equals(other.own) && passesOnSameAs(other));
    }

    boolean passesOnSameAs(Style other) {
        return displayed == other.displayed
                && isFlexOrGrid() == other.isFlexOrGrid()
                && inherited.equals(other.inherited)
                && custom.equals(other.custom);
    }

    /** True if it says {@code inherit} for a property that is not passed on by itself. */
    boolean copiesParent() {
        return copiesParent;
    }

    private static String meaningOf(String name, String value, Style parent) {
        return switch (value) {
            case "inherit" -> parent.get(name);
            case "initial" -> Initial.valueOf(name);
            case "unset", "revert" -> Initial.isInherited(name) ? parent.get(name) : Initial.valueOf(name);
            default -> name.startsWith("font") ? KEYWORD_VALUES.getOrDefault(name + ":" + value, value) : value;
        };
    }

    private static Map<String, String> overlaid(Map<String, String> below, Map<String, String> above) {
        if (above.isEmpty()) {
            return below;
        }
        Map<String, String> both = new HashMap<>(below);
        both.putAll(above);
        return both;
    }

    private static void addDifferences(Map<String, String> one, Map<String, String> other, Collection<String> names) {
        if (one == other) {
            return;
        }
        one.forEach((name, value) -> {
            String otherValue = other.get(name);
            if (!value.equals(otherValue != null ? otherValue : Initial.valueOf(name))) {
                names.add(name);
            }
        });
        other.forEach((name, value) -> {
            if (!one.containsKey(name) && !value.equals(Initial.valueOf(name))) {
                names.add(name);
            }
        });
    }

    private static boolean endsInDigit(String value) {
        return !value.isEmpty() && Character.isDigit(value.charAt(value.length() - 1));
    }

    private static String borderWidth(@Nullable String value) {
        return switch (Objects.requireNonNullElse(value, "medium")) {
            case "thin" -> "1px";
            case "medium" -> "3px";
            case "thick" -> "5px";
            default -> Objects.requireNonNull(value);
        };
    }
}
