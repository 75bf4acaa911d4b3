package dev.loopscope.browser.page.css.shorthands;

import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.Property;
import dev.loopscope.browser.page.css.shorthands.PartsForm.Trait;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.dom.Names;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A property that sets several others. The few rare ones that are not listed here, such as {@code offset}, are kept whole. */
public final class Shorthand {
    private static final Map<String, Shorthand> BY_NAME = table();

    /** Wider ones come first, since they are preferred when a block is written out. */
    private static final Map<String, List<Shorthand>> BY_LONGHAND = BY_NAME.values().stream()
            .sorted(Comparator.comparingInt(shorthand -> -shorthand.longhands.size()))
            .flatMap(shorthand -> shorthand.longhands.stream().map(longhand -> Map.entry(longhand, shorthand)))
            .collect(Collectors.groupingBy(
                    Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));

    private final String name;
    private final List<String> longhands;
    private final Form form;

    private Shorthand(String name, Form form) {
        this.name = name;
        // A border sets its widths, then its styles and its colours, and is written out in that order.
        this.longhands = name.equals("border")
                ? Stream.of("border-width", "border-style", "border-color", "border-image")
                        .flatMap(part -> Properties.longhandsOf(part).stream())
                        .toList()
                : Properties.longhandsOf(name);
        this.form = form;
    }

    public static @Nullable Shorthand named(String name) {
        return BY_NAME.get(name);
    }

    public static List<Shorthand> covering(String longhand) {
        return BY_LONGHAND.getOrDefault(longhand, List.of());
    }

    public String name() {
        return name;
    }

    public List<String> longhands() {
        return longhands;
    }

    /** A value for each longhand, in their order. Empty if the value is bad. */
    public Map<String, String> expand(List<ComponentValue> value) {
        Map<String, String> given = form.split(value);
        Map<String, String> expanded = new LinkedHashMap<>();
        for (int i = 0; given != null && i < longhands.size(); i++) {
            Property longhand = Form.longhand(longhands.get(i));
            String own = given.get(longhand.name());
            if (own != null && !longhand.isSound(own)) {
                return Map.of();
            }
            expanded.put(longhand.name(), own == null ? longhand.specifiedInitial() : longhand.shortest(own));
        }
        return expanded;
    }

    /** Empty if it cannot say what those values of its longhands say. */
    public String join(UnaryOperator<String> valueOf, boolean computed) {
        List<String> values = longhands.stream().map(valueOf).toList();
        if (values.contains("")) {
            return "";
        } else if (Properties.isGlobalKeyword(values.get(0))
                && values.stream().distinct().count() == 1) {
            return values.get(0);
        }
        boolean hasKeyword =
                values.stream().anyMatch(value -> Properties.isGlobalKeyword(value) && !value.equals("initial"));
        return hasKeyword ? "" : form.join(valueOf, computed);
    }

    private static Map<String, Shorthand> table() {
        Map<String, Shorthand> all = new LinkedHashMap<>();
        BiConsumer<String, Form> add = (name, form) -> all.put(name, new Shorthand(name, form));
        for (String name : Names.words("""
                margin margin-block margin-inline padding padding-block padding-inline inset inset-block inset-inline
                border-width border-style border-color border-block-width border-block-style border-block-color
                border-inline-width border-inline-style border-inline-color border-spacing gap overflow
                overscroll-behavior scroll-margin scroll-margin-block scroll-margin-inline scroll-padding
                scroll-padding-block scroll-padding-inline place-content place-items place-self contain-intrinsic-size""")) {
            add.accept(name, SidesForm.of(Properties.longhandsOf(name)));
        }
        addBorders(add);
        addLayouts(add);
        addTexts(add);
        addLayered(add);
        return all;
    }

    private static void addBorders(BiConsumer<String, Form> add) {
        add.accept("border", BorderForm.of(List.of("border-top", "border-right", "border-bottom", "border-left")));
        for (String axis : List.of("border-block", "border-inline")) {
            add.accept(axis, BorderForm.of(List.of(axis + "-start", axis + "-end")));
        }
        for (String side : Names.words("top right bottom left block-start block-end inline-start inline-end")) {
            add.accept("border-" + side, BorderForm.of(List.of("border-" + side)));
        }
        add.accept("border-radius", new CornersForm());
        add.accept(
                "border-image",
                PartsForm.of(
                        """
                <'border-image-source'> || <'border-image-repeat'>
                || <'border-image-slice'> [/ <'border-image-width'>? [/ <'border-image-outset'>]?]?""",
                        "border-image-source border-image-slice /border-image-width /border-image-outset border-image-repeat"));
        add.accept(
                "outline",
                PartsForm.of(Properties.longhandsOf("outline"), Trait.RESETS_BY_KEYWORD, Trait.COMPUTED_IN_FULL));
    }

    private static void addLayouts(BiConsumer<String, Form> add) {
        PartsForm flex = PartsForm.of(
                "[<'flex-grow'> <'flex-shrink'>?] || <'flex-basis'>", "!flex-grow !flex-shrink !flex-basis");
        add.accept(
                "flex",
                new AdjustedForm(
                        flex, Map.of("none", "0 0 auto"), false, Map.of("flex-grow", "1", "flex-basis", "0%")));
        add.accept("flex-flow", PartsForm.of(Properties.longhandsOf("flex-flow"), Trait.COMPUTED_IN_FULL));
        for (String name : List.of("grid-area", "grid-row", "grid-column")) {
            add.accept(name, new GridForms.Lines(Properties.longhandsOf(name)));
        }
        add.accept("grid-template", new GridForms.Template());
        add.accept("grid", new GridForms.Whole());
        add.accept(
                "columns",
                PartsForm.of(
                        "<'column-width'> || <'column-count'> | <'column-count'> || <'column-width'>",
                        "column-width column-count"));
        add.accept(
                "container",
                PartsForm.of("<'container-name'> [/ <'container-type'>]?", "!container-name /container-type"));
    }

    private static void addTexts(BiConsumer<String, Form> add) {
        add.accept("font", new FontForm());
        add.accept("font-synthesis", new FontSynthesisForm());
        for (String name : List.of("-webkit-text-stroke", "text-emphasis")) {
            add.accept(
                    name, PartsForm.of(Properties.longhandsOf(name), Trait.RESETS_BY_KEYWORD, Trait.COMPUTED_IN_FULL));
        }
        add.accept(
                "font-variant",
                PartsForm.of(
                        Names.words(
                                "font-variant-ligatures font-variant-caps font-variant-alternates font-variant-numeric font-variant-east-asian font-variant-position font-variant-emoji")));
        Map<String, String> spaces = Map.of(
                "normal", "collapse wrap",
                "nowrap", "collapse nowrap",
                "pre", "preserve nowrap",
                "pre-wrap", "preserve wrap",
                "pre-line", "preserve-breaks wrap",
                "break-spaces", "break-spaces wrap");
        PartsForm space =
                PartsForm.of(Properties.longhandsOf("white-space"), Trait.SPECIFIED_IN_FULL, Trait.COMPUTED_IN_FULL);
        add.accept("white-space", new AdjustedForm(space, spaces, true, Map.of()));
        add.accept("text-wrap", PartsForm.of(Properties.longhandsOf("text-wrap")));
        add.accept("text-decoration", PartsForm.of(Properties.longhandsOf("text-decoration"), Trait.RESETS_BY_KEYWORD));
        add.accept(
                "list-style",
                PartsForm.of(
                        """
<'list-style-position'> || <'list-style-type'> || <'list-style-image'>
| <'list-style-position'> || <'list-style-image'> || <'list-style-type'>""",
                        "list-style-position list-style-image list-style-type",
                        Trait.RESETS_BY_KEYWORD,
                        Trait.COMPUTED_IN_FULL));
    }

    private static void addLayered(BiConsumer<String, Form> add) {
        add.accept("background", new BackgroundForm());
        add.accept("mask", new MaskForm());
        add.accept("mask-position", PositionForm.of(Properties.longhandsOf("mask-position")));
        add.accept("background-position", PositionForm.of(Properties.longhandsOf("background-position")));
        add.accept(
                "transition", PartsForm.of("""
                <'transition-duration'> || <'transition-timing-function'> || <'transition-delay'>
                || <'transition-behavior'> || <'transition-property'>""", String.join(" ", Properties.longhandsOf("transition")), Trait.LAYERS));
        add.accept(
                "animation",
                PartsForm.of(Properties.longhandsOf("animation").subList(0, 8), Trait.LAYERS, Trait.SPECIFIED_IN_FULL));
    }
}
