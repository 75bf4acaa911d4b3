package dev.loopscope.browser.page.layout.sizing;

import dev.loopscope.browser.graphics.ImageHeader;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.dom.forms.TextControl;
import dev.loopscope.browser.page.dom.html.ImageElement;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.ControlText;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.TextStyle;
import dev.loopscope.js.meter.Cost;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The size that an image, a frame or a control has by itself, without its border and padding.
 *
 * @param width NaN if it has none
 * @param ratio NaN if it has none
 * @param lineHeight of the one line of text that it shows in its middle; NaN if it shows none
 */
public record NaturalSize(double width, double height, double ratio, double lineHeight) {
    private static final double DEFAULT_WIDTH = 300;
    private static final double DEFAULT_HEIGHT = 150;
    private static final double ICON = 16;
    private static final Set<String> IMAGE_LIKE = Set.of("img", "canvas", "video", "iframe", "svg", "embed", "audio");
    private static final Set<String> CONTROLS = Set.of("input", "textarea", "select", "progress", "meter");

    public static boolean isImageLike(Element element) {
        return IMAGE_LIKE.contains(element.localName());
    }

    /** True if something other than its children decides its size. */
    public static boolean isReplaced(Element element) {
        return isImageLike(element) || CONTROLS.contains(element.localName());
    }

    /** True if that attribute can move the element's box without a change of style. */
    public static boolean dependsOn(Element element, String attribute) {
        return switch (attribute) {
            case "colspan", "rowspan", "span", "contenteditable" -> true;
            case "open" -> element.is("details");
            case "src", "alt", "placeholder" -> element.is("img") || element instanceof TextControl;
            case "width", "height", "viewBox", "size", "rows", "cols", "multiple", "type" -> isReplaced(element);
            case "value" -> element instanceof InputElement input && input.isButton();
            default -> false;
        };
    }

    static NaturalSize of(Box box) {
        Element element = Objects.requireNonNull(box.element());
        return switch (element.localName()) {
            case "img" -> ofImage(element, box.css().text());
            case "canvas" ->
                withRatio(number(element, "width", DEFAULT_WIDTH), number(element, "height", DEFAULT_HEIGHT));
            case "svg" -> ofSvg(element);
            case "audio" -> plain(DEFAULT_WIDTH, 54);
            case "video", "iframe", "embed" -> plain(DEFAULT_WIDTH, DEFAULT_HEIGHT);
            default -> ControlText.fitsText(box) ? ControlSizes.ofText(box) : ControlSizes.of(element, box.css());
        };
    }

    static NaturalSize plain(double width, double height) {
        return new NaturalSize(width, height, Double.NaN, Double.NaN);
    }

    static double number(Element element, String attribute, double otherwise) {
        String value = element.attribute(attribute, "").strip();
        return value.matches("\\d{1,7}(\\.\\d{1,20})?(px)?") ? Double.parseDouble(value.replace("px", "")) : otherwise;
    }

    double ratioWith(BoxStyle css) {
        return css.get("aspect-ratio").contains("auto")
                ? LayoutUnit.or(ratio, css.ratio)
                : LayoutUnit.or(css.ratio, ratio);
    }

    /** True if it has a shape and no size. */
    boolean fillsWidth() {
        return Double.isNaN(width) && Double.isNaN(height) && !Double.isNaN(ratio);
    }

    double contentWidth() {
        return LayoutUnit.snap(LayoutUnit.or(width, fillsWidth() ? 0 : LayoutUnit.or(height * ratio, DEFAULT_WIDTH)));
    }

    /** Gives it its baseline, and returns the height of its content. */
    double fill(FragmentBuilder builder) {
        builder.ignores(unknownIn(builder.box));
        double content = ControlText.fitsText(builder.box)
                ? ControlText.extent(builder.box, builder.innerWidth).height()
                : LayoutUnit.snap(LayoutUnit.or(height, DEFAULT_HEIGHT));
        double baseline = LayoutUnit.snap((builder.innerHeightFor(content) - lineHeight) / 2);
        baseline += builder.css.text().font.ascent();
        builder.addBaselines(baseline, baseline);
        return content;
    }

    private static NaturalSize withRatio(double width, double height) {
        return new NaturalSize(width, height, width > 0 && height > 0 ? width / height : Double.NaN, Double.NaN);
    }

    /** Until it has loaded, its attributes give it a shape. One that cannot load shows an icon, and its text. */
    private static NaturalSize ofImage(Element element, TextStyle text) {
        ImageHeader size = element instanceof ImageElement image ? image.naturalSize() : null;
        if (size != null) {
            return withRatio(size.width(), size.height());
        }
        NaturalSize stated = withRatio(number(element, "width", 0), number(element, "height", 0));
        boolean broken = element instanceof ImageElement image && image.isBroken() && image.hasAttribute("src");
        String alt = element.attribute("alt", "");
        if (!Double.isNaN(stated.ratio) || !broken || (alt.isEmpty() && element.hasAttribute("alt"))) {
            return stated;
        }
        element.meter().charge(Cost.CHARACTER, alt.length());
        return alt.isEmpty()
                ? plain(ICON, ICON)
                : new NaturalSize(
                        ICON + LayoutUnit.snapUp(text.font.width(alt)),
                        text.font.height(),
                        Double.NaN,
                        text.font.height());
    }

    /** What its size depends on that is not known here; null if there is nothing. */
    private @Nullable String unknownIn(Box box) {
        BoxStyle css = box.css();
        int stated =
                (css.width.isAuto() ? 0 : 1) + (css.height.isAuto() ? 0 : 1) + (Double.isNaN(ratioWith(css)) ? 0 : 1);
        if (stated < 2 && box.element() instanceof ImageElement image && image.isPlaceholder()) {
            return "an image that has no size";
        }
        return css.width.isAuto() && ControlSizes.isDateFieldInAnotherFont(box) ? "a date field in another font" : null;
    }

    private static NaturalSize ofSvg(Element svg) {
        NaturalSize stated = withRatio(number(svg, "width", Double.NaN), number(svg, "height", Double.NaN));
        List<String> view = Names.words(svg.attribute("viewBox", "").replace(',', ' '));
        boolean shaped = view.size() == 4 && view.stream().allMatch(part -> part.matches("-?\\d{0,9}\\.?\\d{1,20}"));
        double ratio =
                shaped ? withRatio(Double.parseDouble(view.get(2)), Double.parseDouble(view.get(3))).ratio : Double.NaN;
        return new NaturalSize(stated.width, stated.height, LayoutUnit.or(stated.ratio, ratio), Double.NaN);
    }
}
