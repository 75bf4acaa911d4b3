package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.animation.DocumentAnimations;
import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.StyleDeclaration;
import dev.loopscope.browser.page.css.UncheckedValues;
import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.cascade.Lengths;
import dev.loopscope.browser.page.css.cascade.Longhands;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.css.cascade.Styles;
import dev.loopscope.browser.page.css.selectors.SelectorList;
import dev.loopscope.browser.page.css.shorthands.Shorthand;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.Transforms;
import dev.loopscope.browser.page.layout.UsedValues;
import dev.loopscope.browser.page.measuring.Extent;
import dev.loopscope.browser.page.measuring.Measurements;
import dev.loopscope.browser.page.svg.SvgGeometry;
import dev.loopscope.browser.page.svg.SvgStyles;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Unsupported;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What {@code getComputedStyle} gives. It is live: reading a property is what forces style, or layout. */
public final class ComputedStyle extends StyleDeclaration {
    private static final String API = "getComputedStyle";

    private final Element element;

    /** Such as "before"; empty for the element itself, and null if what was asked for is no pseudo-element. */
    private final @Nullable String pseudoElement;

    /** A loop over the properties asks for their names at each step. */
    private List<String> names = List.of();

    private @Nullable Style namesAreOf;

    /** The second is {@code getComputedStyle}'s second argument. */
    public ComputedStyle(Element element, String pseudo) {
        SelectorList selector = pseudo.startsWith(":") ? SelectorList.parse(pseudo) : null;
        String kind = selector == null ? "" : selector.selectors().get(0).tail().name();
        this.element = element;
        this.pseudoElement = !kind.isEmpty()
                ? kind
                : pseudo.startsWith(":") ? null : Names.hasWord("before after", pseudo) ? pseudo : "";
    }

    @Override
    protected Declarations read() {
        return new Declarations();
    }

    @Override
    protected List<String> propertyNames() {
        Style style = style(false);
        if (style != namesAreOf) {
            namesAreOf = style;
            names = style == null ? List.of() : style.names();
        }
        return names;
    }

    @Override
    protected void checkWritable(String failure, String property) {
        throw DomException.of(
                "NoModificationAllowedError",
                failure + "These styles are computed, and therefore the '" + property + "' property is read-only.");
    }

    @Override
    protected void write(Predicate<Declarations> change) {
        throw DomException.of("NoModificationAllowedError", "These styles are computed, and therefore read-only.");
    }

    @Override
    protected String valueOf(String name) {
        boolean isSize = Names.hasWord("width height inline-size block-size", name);
        Style style = style(isSize);
        Shorthand shorthand = Shorthand.named(name);
        if (style == null) {
            return "";
        }
        DocumentAnimations.reportApproximation(element);
        if (isSize && style.isFolded()) {
            Measurements.measured(element, API, Extent.SIZE);
        }
        if (name.equals("text-decoration")) {
            return Values.shown(style.get(name));
        }
        String value =
                shorthand != null ? shorthand.join(longhand -> resolved(longhand, style), true) : resolved(name, style);
        if (shorthand == null && Properties.longhandsOf(name).size() > 1 && value.isEmpty()) {
            return whole(name, style);
        }
        if (Properties.isCustom(name)) {
            return style.registration(name) == null ? value : Values.shown(value);
        }
        String unsplit = style.unsplitShorthandOf(name);
        if (unsplit != null) {
            Unsupported.note(element.scope(), "the computed value of a part of " + unsplit);
        }
        UncheckedValues.report(element.scope(), name, value);
        return Values.shown(
                value.contains("url(")
                        ? CssText.withAddressesFrom(element.scope().baseUrl(), value)
                        : value);
    }

    /** For one of the rare shorthands that are kept whole, where no rule has set it. */
    private String whole(String shorthand, Style style) {
        if (Properties.longhandsOf(shorthand).stream().anyMatch(longhand -> !style.get(longhand)
                .equals(Properties.keptWhole(longhand).initial()))) {
            Unsupported.note(element.scope(), "the computed value of " + shorthand);
        }
        return Properties.initialOfShorthand(shorthand, style.get("color"));
    }

    /** The <a href="https://drafts.csswg.org/cssom/#resolved-values">resolved value</a> of a longhand: for some, what layout made of it. */
    private String resolved(String longhand, Style style) {
        String name = style.physical(longhand);
        String value = style.computed(name);
        Element boxed = style.isDisplayed() ? boxed() : null;
        String ofShape = boxed != null && SvgGeometry.isInside(boxed)
                ? SvgStyles.resolved(boxed, style, name, () -> style(true))
                : null;
        if (ofShape != null) {
            return ofShape;
        }
        boolean isEdge = Longhands.MARGINS.contains(name) || Longhands.PADDINGS.contains(name);
        if (isEdge && boxed != null && (value.equals("auto") || value.contains("%")) && laidOut(boxed)) {
            return pixels(Geometry.usedEdge(boxed, name));
        }
        if (boxed != null && UsedValues.decides(name, style) && (laidOut(boxed) || Geometry.isLaidOut(boxed))) {
            return UsedValues.of(boxed, name);
        }
        return switch (name) {
            case "width", "height" -> boxed != null && laidOut(boxed) ? size(boxed, style, name) : value;
            case "transform" -> boxed == null ? "none" : transform(boxed, style, value);
            case "transform-origin", "perspective-origin" ->
                boxed != null && laidOut(boxed) ? origin(boxed, style, name) : value;
            case "min-width", "min-height" -> value.equals("auto") && !isItem(boxed, style) ? "0px" : value;
            case "content" -> content(value);
            case "display" -> isClamped(style) ? (value.equals("-webkit-box") ? "flow-root" : "inline-block") : value;
            case "caret-color" -> value.equals("auto") ? style.get("color") : value;
            default -> value;
        };
    }

    /** A box whose lines are clamped is laid out as a block, and says so. */
    private static boolean isClamped(Style style) {
        return style.get("display").endsWith("-box")
                && style.get("-webkit-box-orient").equals("vertical")
                && !style.get("-webkit-line-clamp").equals("none");
    }

    private String content(String value) {
        boolean isGenerated = "before".equals(pseudoElement) || "after".equals(pseudoElement);
        return !value.equals("normal") && !value.equals("none") ? value : isGenerated ? "none" : "normal";
    }

    private String transform(Element boxed, Style style, String value) {
        if (value.contains("%")) {
            laidOut(boxed);
        }
        return Transforms.matrixOf(value, Geometry.pageRect(boxed), style);
    }

    private static String size(Element boxed, Style style, String side) {
        Rect box =
                style.get("box-sizing").equals("border-box") ? Geometry.pageRect(boxed) : Geometry.contentRect(boxed);
        return pixels(side.equals("width") ? box.width() : box.height());
    }

    private static String origin(Element boxed, Style style, String name) {
        Rect box = Geometry.pageRect(boxed);
        List<ComponentValue> axes = style.values(name);
        return IntStream.range(0, axes.size())
                .mapToObj(axis -> pixels(
                        Lengths.pixels(axes.get(axis), axis == 0 ? box.width() : box.height(), style.fontSize())))
                .collect(Collectors.joining(" "));
    }

    /** Only such a box has an automatic minimum size. */
    private static boolean isItem(@Nullable Element boxed, Style style) {
        Element container = boxed == null ? null : Box.containerOf(boxed);
        Style around = container == null ? null : Box.styleOf(container);
        return around != null
                && (around.isFlexOrGrid() || !style.get("aspect-ratio").equals("auto"));
    }

    private static String pixels(double size) {
        return Values.format(size) + "px";
    }

    /** The element or pseudo-element whose box this is about; null if there is none. */
    private @Nullable Element boxed() {
        if (pseudoElement != null && Names.hasWord("before after", pseudoElement)) {
            return Box.of(element).generated(pseudoElement);
        }
        return "".equals(pseudoElement) ? element : null;
    }

    /** Forces layout. Returns whether the box has a size of its own. */
    private boolean laidOut(Element boxed) {
        style(true);
        return boxed.isConnected() && Geometry.hasSize(boxed);
    }

    private @Nullable Style style(boolean withLayout) {
        if (pseudoElement == null
                || !element.isConnected()
                || !element.document().isPage()
                || element.scope().isClosed()) {
            return null;
        }
        PageView view = PageView.of(element.scope());
        view.force(API, withLayout);
        Element hidden = element;
        while (hidden != null && !Box.isDisplayed(hidden) && !Styles.isUnslotted(hidden)) {
            element.meter().charge(Cost.DOM_VISIT);
            hidden = Box.containerOf(hidden);
        }
        if (hidden != null && Styles.isUnslotted(hidden)) {
            return null;
        }
        return pseudoElement.isEmpty() ? Box.styleOf(element) : view.styles().styleOfPseudo(element, pseudoElement);
    }
}
