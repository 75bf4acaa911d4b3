package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.Property;
import dev.loopscope.browser.page.css.RegisteredProperty;
import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.colors.Colors;
import dev.loopscope.browser.page.css.shorthands.Shorthand;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.values.Units;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The computed values of an element, as text in Chromium's canonical form. Lengths are in pixels or percent, times in
 * seconds, angles in degrees, and colours are functions of numbers, unless they need {@code currentcolor}. It never changes, so elements can share one.
 */
public final class Style {
    private static final Pattern PAINT_ONLY = Pattern.compile(
            "--.*|.*color|.*shadow|.*radius|(background|outline|transition|animation|text-decoration|transform).*"
                    + "|opacity|filter|visibility|cursor|pointer-events|z-index|translate|rotate|scale|will-change");

    /** The initial value of each physical longhand. A border with no style has no width. */
    private static final Map<String, String> INITIAL = Properties.longhands().stream()
            .filter(property -> !Longhands.isLogical(property.name()))
            .collect(Collectors.toMap(
                    Property::name,
                    property -> Longhands.BORDER_WIDTHS.contains(property.name()) ? "0px" : property.initial()));

    final Environment environment;
    final Units units;

    /** Its font size comes from the default one, by factors alone. */
    final boolean sizedByDefault;

    private final Map<String, String> own;
    private final Map<String, String> inherited;

    private final CustomValues custom;

    /** What has been asked for and worked out from the rest. */
    private final Map<String, String> derived = new HashMap<>(0);

    private final Map<String, List<ComponentValue>> parsed = new HashMap<>(0);

    private final boolean aboveRoot;
    private final boolean copiesParent;
    private final boolean displayed;
    private final boolean folded;
    private final boolean blockifiesChildren;

    /** Layout asks for these for every box, in every pass. */
    private final String display;

    private final boolean outOfFlow;
    private final boolean wasInline;

    /** What the root element inherits from. */
    Style(Environment environment) {
        this.environment = environment;
        units = environment.units;
        own = Map.of();
        inherited = Map.of();
        custom = new CustomValues(new HashMap<>(environment.initials()));
        sizedByDefault = true;
        aboveRoot = true;
        copiesParent = false;
        displayed = true;
        folded = false;
        blockifiesChildren = true;
        display = "block";
        outOfFlow = false;
        wasInline = false;
    }

    Style(StyleBuilder built) {
        Style parent = built.parent;
        environment = parent.environment;
        units = built.units;
        own = built.own;
        inherited = overlaid(parent.inherited, built.inherited);
        custom = parent.custom.with(built.custom);
        sizedByDefault = built.sizedByDefault;
        aboveRoot = false;
        copiesParent = built.copiesParent;
        display = get("display");
        displayed = parent.displayed && !display.equals("none") && !built.folded && !built.boxless;
        folded = !display.equals("none") && (parent.folded || (parent.displayed && built.folded));
        blockifiesChildren = display.equals("contents") ? parent.blockifiesChildren : isFlexOrGrid();
        outOfFlow = get("position").equals("absolute") || get("position").equals("fixed");
        wasInline = built.wasInline;
    }

    /** The computed value of any property. Empty if there is no such property, or a shorthand cannot say it. */
    public String get(String name) {
        if (name.startsWith("--")) {
            return Objects.requireNonNullElse(custom(name), "");
        }
        String value = own.get(name);
        value = value != null ? value : inherited.get(name);
        value = value != null ? value : INITIAL.get(name);
        value = value != null ? value : derived.get(name);
        if (value == null) {
            Shorthand shorthand = Shorthand.named(name);
            String physical = physical(name);
            value = shorthand != null ? shorthand.join(this::get, true) : physical.equals(name) ? "" : get(physical);
            derived.put(name, value);
        }
        return value;
    }

    /** The longhand that a logical one stands for here. Any other stands for itself. */
    public String physical(String longhand) {
        return Longhands.physical(longhand, "rtl".equals(inherited.get("direction")));
    }

    /** {@link #get} as component values, which are parsed only once. */
    public List<ComponentValue> values(String name) {
        return parsed.computeIfAbsent(name, unused -> ComponentValue.parse(get(name)));
    }

    /** As {@link #get}, with the colour for {@code currentcolor}, and a line's height in pixels. */
    public String computed(String name) {
        String value = get(name);
        if (name.equals("line-height") && !value.equals("normal")) {
            return Values.format(lineHeight()) + "px";
        }
        return value.contains("currentcolor") && !name.startsWith("--")
                ? Colors.withCurrent(value, get("color"))
                : value;
    }

    /** NaN if it is no length or number. */
    public double pixels(String name, double whole) {
        return switch (get(name)) {
            case "0px" -> 0;
            case "auto", "none", "normal" -> Double.NaN;
            default -> values(name).size() == 1 ? Lengths.pixels(values(name).get(0), whole, fontSize()) : Double.NaN;
        };
    }

    /** The longhands in alphabetical order, and then the custom properties that have a value. */
    public List<String> names() {
        Stream<String> customNames = Stream.concat(own.keySet().stream(), custom.names().stream())
                .filter(Properties::isCustom)
                .distinct()
                .sorted();
        return Stream.concat(Properties.listedInComputedStyles().stream(), customNames)
                .toList();
    }

    /** A rare shorthand that it keeps whole, and that would have set the longhand; null if there is none. */
    public @Nullable String unsplitShorthandOf(String longhand) {
        for (String name : own.keySet()) {
            if (!INITIAL.containsKey(name) && !name.equals(longhand) && Properties.includes(name, longhand)) {
                return name;
            }
        }
        return null;
    }

    /** How a registered custom property was declared; null for any other. */
    public @Nullable RegisteredProperty registration(String name) {
        return environment.registered.get(name);
    }

    /** In alphabetical order. */
    public List<String> differencesFrom(Style other) {
        Set<String> names = new TreeSet<>();
        addDifferences(own, other.own, names);
        addDifferences(inherited, other.inherited, names);
        names.addAll(custom.differencesFrom(other.custom));
        return List.copyOf(names);
    }

    public boolean isLaidOutLike(Style other) {
        List<String> names = new ArrayList<>();
        addDifferences(own, other.own, names);
        addDifferences(inherited, other.inherited, names);
        return displayed == other.displayed && names.stream().allMatch(PAINT_ONLY.asMatchPredicate());
    }

    /** False under {@code display: none}, its own or an ancestor's, and where it is {@linkplain #isFolded folded}. */
    public boolean isDisplayed() {
        return displayed;
    }

    /** True if all that keeps it from being displayed is a closed {@code details}. */
    public boolean isFolded() {
        return folded;
    }

    /** What its relative lengths are measured by. */
    public Units units() {
        return units;
    }

    public double fontSize() {
        return units.font();
    }

    public double lineHeight() {
        return units.line();
    }

    /** True if it would be inline, were it not positioned. */
    public boolean wasInline() {
        return wasInline;
    }

    public boolean isFlexOrGrid() {
        return display.endsWith("flex") || display.endsWith("grid");
    }

    /** True if a rule sets that property, which is not inherited. */
    public boolean declares(String name) {
        return own.containsKey(name);
    }

    public boolean isOutOfFlow() {
        return outOfFlow;
    }

    boolean isSameAs(Style other) {
        return this == other || (own.equals(other.own) && passesOnSameAs(other));
    }

    boolean passesOnSameAs(Style other) {
        return displayed == other.displayed
                && folded == other.folded
                && blockifiesChildren == other.blockifiesChildren
                && environment == other.environment
                && units.equals(other.units)
                && inherited.equals(other.inherited)
                && custom.differencesFrom(other.custom).isEmpty();
    }

    /** True if it says {@code inherit} for a property that is not passed on by itself. */
    boolean copiesParent() {
        return copiesParent;
    }

    boolean isAboveRoot() {
        return aboveRoot;
    }

    boolean blockifiesChildren() {
        return blockifiesChildren;
    }

    /** Null if it has no valid value. */
    @Nullable
    String custom(String name) {
        return environment.isInherited(name)
                ? custom.get(name)
                : own.getOrDefault(name, environment.initials().get(name));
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
            if (!value.equals(otherValue != null ? otherValue : INITIAL.getOrDefault(name, ""))) {
                names.add(name);
            }
        });
        other.forEach((name, value) -> {
            if (!one.containsKey(name) && !value.equals(INITIAL.getOrDefault(name, ""))) {
                names.add(name);
            }
        });
    }
}
