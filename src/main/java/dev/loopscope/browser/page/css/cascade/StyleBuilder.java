package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.Declarations.Declared;
import dev.loopscope.browser.page.css.FontShorthand;
import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.Property;
import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.colors.Colors;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.values.Units;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.layout.text.Font;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns the declarations that won the cascade into <a href="https://drafts.csswg.org/css-cascade-5/#computed">computed values</a>, for one {@link Style}. */
final class StyleBuilder {
    private static final double MONOSPACE_SCALE = 13 / 16.0;

    final Style parent;
    final Map<String, String> own = new HashMap<>();

    /** Where its inherited values differ from its parent's. Null takes a custom property away. */
    final Map<String, String> inherited = new HashMap<>();

    final Map<String, @Nullable String> custom = new HashMap<>();

    final boolean folded;
    final boolean boxless;
    Units units;
    boolean copiesParent;
    boolean wasInline;
    boolean sizedByDefault;
    boolean usesContainerUnits;

    /** A function that it met and could not work out, if any. */
    @Nullable
    String unsimulated;

    private final Map<String, Declared> winners;
    private final UnaryOperator<Units> withContainer;
    private final Variables variables;
    private final boolean rightToLeft;
    private final boolean dark;
    private final boolean isTable;
    private final boolean isHeaderCell;

    /** The function gives units the size of the element's query container. It is asked only if a value needs that. */
    StyleBuilder(Style parent, List<Ranked> blocks, UnaryOperator<Units> withContainer) {
        this.parent = parent;
        this.withContainer = withContainer;
        Map<String, Declared> leftToRight = Ranked.winners(blocks);
        Declared direction = leftToRight.get("direction");
        String stated = direction == null
                ? ""
                : direction.pending() == null
                        ? direction.value()
                        : Objects.toString(
                                new Variables(leftToRight, parent, unused -> parent.units)
                                        .substitute(direction.value()),
                                "");
        this.rightToLeft = (Names.hasWord("ltr rtl initial", stated) ? stated : parent.get("direction")).equals("rtl");
        this.winners = rightToLeft
                ? Ranked.winners(blocks.stream().map(Ranked::mirrored).toList())
                : leftToRight;
        this.units = parent.units;
        this.variables = new Variables(winners, parent, this::unitsFor);
        this.dark = isDark();
        this.folded = blocks.contains(BrowserSheet.FOLDED);
        this.boxless = blocks.contains(BrowserSheet.BOXLESS);
        this.isTable = blocks.contains(BrowserSheet.TABLE);
        this.isHeaderCell = blocks.contains(BrowserSheet.HEADER_CELL);
    }

    Style build() {
        computeFont();
        if (dark && parent.isAboveRoot()) {
            inherited.put("color", Colors.resolved("white"));
        }
        winners.forEach((name, declared) -> {
            if (name.startsWith("--")) {
                setCustom(name, declared);
            } else if (!name.equals("font-size") && !name.equals("line-height")) {
                set(name, declared);
            }
        });
        adjust();
        alignTable();
        return new Style(this);
    }

    /** These two come first, as other values are measured by them. */
    private void computeFont() {
        if (winners.containsKey("font-family")) {
            set("font-family", winners.get("font-family"));
        }
        if (winners.containsKey("font-size")) {
            set("font-size", winners.get("font-size"));
        }
        double given = Lengths.pixels(inherited.getOrDefault("font-size", ""), units.font(), units.font());
        double size = forFamily(given >= 0 ? Math.min(given, 10_000) : units.font());
        if (size != units.font() || inherited.containsKey("font-size")) {
            inherited.put("font-size", Values.exact(size) + "px");
        }
        units = units.withFont(size, parent.isAboveRoot() ? size : units.rootFont());
        if (get("font-family").contains("monospace")) {
            units = units.withDigit(
                    Font.of(get("font-family"), size, false, false).width("0"));
        }
        if (winners.containsKey("line-height")) {
            set("line-height", winners.get("line-height"));
        }
        String line = get("line-height");
        double height = line.equals("normal") ? Double.NaN : Lengths.pixels(line, size, size);
        if (height >= 0) {
            boolean isFactor = Character.isDigit(line.charAt(line.length() - 1));
            units = units.withLine(isFactor ? height * size : height);
            inherited.computeIfPresent("line-height", (name, value) -> isFactor ? value : Values.exact(height) + "px");
        }
    }

    /** DEPARTURE: a size that goes back to the default one is smaller where the family is {@code monospace} alone. */
    private double forFamily(double size) {
        Declared declared = winners.get("font-size");
        String stated = declared == null ? "inherit" : declared.value();
        boolean restarts = stated.equals("medium") || stated.equals("initial");
        boolean relative = Names.hasWord("inherit unset smaller larger", stated)
                || stated.endsWith("%")
                || (stated.endsWith("em") && !stated.endsWith("rem"));
        sizedByDefault = restarts || (relative && parent.sizedByDefault);
        boolean wasSmaller = !restarts && parent.get("font-family").equals("monospace");
        boolean isSmaller = get("font-family").equals("monospace");
        if (isSmaller && !Double.isNaN(FontShorthand.monospaceSize(stated))) {
            return FontShorthand.monospaceSize(stated);
        }
        return !sizedByDefault || wasSmaller == isSmaller
                ? size
                : isSmaller ? size * MONOSPACE_SCALE : size / MONOSPACE_SCALE;
    }

    private void setCustom(String name, Declared declared) {
        String value = variables.valueOf(name);
        if (!parent.environment.isInherited(name)) {
            copiesParent |= declared.value().equals("inherit");
            own.compute(name, (unused, none) -> value);
        } else if (!Objects.equals(value, parent.custom(name))) {
            custom.put(name, value);
        }
    }

    private void set(String name, Declared declared) {
        Property property = Properties.keptWhole(name);
        String specified = declared.value();
        if (declared.pending() != null) {
            String text = variables.substitute(specified);
            if (text != null && hasUnsimulated(name, text)) {
                text = null;
            }
            specified = text == null ? "unset" : partOf(parent.environment.expanded(declared.pending(), text), name);
        }
        if (dark && (specified.contains("light-dark(") || name.endsWith("color"))) {
            specified = Colors.inTheDark(specified);
        }
        copiesParent |= !property.inherited() && specified.equals("inherit");
        String value =
                switch (specified) {
                    case "unset", "revert", "revert-layer" -> null;
                    case "inherit" -> property.inherited() ? null : parent.get(name);
                    case "initial" -> property.inherited() ? property.initial() : null;
                    default ->
                        relativeToParent(name, parent.environment.computed(property, specified, unitsFor(specified)));
                };
        if (value != null) {
            (property.inherited() ? inherited : own).put(name, value);
        }
    }

    /** What those longhands, which may be logical, say of a physical one. */
    private String partOf(Map<String, String> longhands, String physical) {
        String value = longhands.get(physical);
        return value != null
                ? value
                : longhands.entrySet().stream()
                        .filter(longhand -> Longhands.physical(longhand.getKey(), rightToLeft)
                                .equals(physical))
                        .map(Map.Entry::getValue)
                        .findAny()
                        .orElse("unset");
    }

    private boolean hasUnsimulated(String name, String text) {
        return text.contains("(")
                && ComponentValue.anyIn(parent.environment.parsed(text), value -> {
                    unsimulated = Declarations.isUnsimulated(name, value) ? value.value() : unsimulated;
                    return Declarations.isUnsimulated(name, value);
                });
    }

    /** The user prefers light, so only a page that offers nothing else is dark. */
    private boolean isDark() {
        Declared declared = winners.get("color-scheme");
        String schemes = declared == null || Names.hasWord("inherit unset", declared.value())
                ? parent.get("color-scheme")
                : Objects.toString(variables.substitute(declared.value()), "");
        return Names.hasWord(schemes, "dark") && !Names.hasWord(schemes, "light");
    }

    private String relativeToParent(String name, String value) {
        if (name.equals("font-weight") && value.endsWith("er")) {
            double weight = parent.pixels(name, 0);
            return value.equals("bolder")
                    ? weight < 350 ? "400" : weight < 550 ? "700" : Values.exact(Math.max(weight, 900))
                    : weight < 550 ? Values.exact(Math.min(weight, 100)) : weight < 750 ? "400" : "700";
        }
        return name.equals("color") ? Colors.withCurrent(value, parent.get(name)) : value;
    }

    private Units unitsFor(String value) {
        boolean needsContainer = value.contains("cq");
        usesContainerUnits |= needsContainer;
        return needsContainer ? withContainer.apply(units) : units;
    }

    /** Where one property's computed value depends on another's. */
    private void adjust() {
        boolean outOfFlow =
                get("position").equals("absolute") || get("position").equals("fixed");
        if (outOfFlow) {
            own.remove("float");
            wasInline = get("display").startsWith("inline");
        }
        if (outOfFlow || !get("float").equals("none") || parent.blockifiesChildren()) {
            own.put("display", blockified(get("display")));
        }
        if (scrolls("overflow-x") != scrolls("overflow-y")) {
            String other = scrolls("overflow-x") ? "overflow-y" : "overflow-x";
            own.put(other, get(other).equals("clip") ? "hidden" : "auto");
        }
        for (int side = 0; side < Longhands.BORDER_STYLES.size(); side++) {
            String line = own.getOrDefault(Longhands.BORDER_STYLES.get(side), "none");
            own.compute(
                    Longhands.BORDER_WIDTHS.get(side),
                    (name, width) -> line.equals("none") || line.equals("hidden")
                            ? null
                            : Objects.requireNonNullElse(width, "3px"));
        }
    }

    /** A table does not pass on the alignment of a {@code center}. A header is centred unless it inherits another side. */
    private void alignTable() {
        if (isTable && get("text-align").startsWith("-webkit-")) {
            inherited.put("text-align", "start");
        } else if (isHeaderCell
                && !winners.containsKey("text-align")
                && get("text-align").equals("start")) {
            inherited.put("text-align", "center");
        }
    }

    private boolean scrolls(String overflow) {
        return !get(overflow).equals("visible") && !get(overflow).equals("clip");
    }

    private static String blockified(String display) {
        return display.equals("inline") || display.equals("inline-block") || display.startsWith("table-")
                ? "block"
                : display.replace("inline-", "");
    }

    private String get(String name) {
        Property property = Properties.keptWhole(name);
        return property.inherited()
                ? inherited.getOrDefault(name, parent.get(name))
                : own.getOrDefault(name, property.initial());
    }
}
