package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.animation.values.AnimationType;
import dev.loopscope.browser.page.animation.values.Interpolation;
import dev.loopscope.browser.page.animation.values.Surroundings;
import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.cascade.Longhands;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.html.SvgElement;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.Transforms;
import dev.loopscope.browser.page.svg.SvgStyles;
import dev.loopscope.js.meter.Cost;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** An element with the style that it would have without its own animations. */
record Underlying(DocumentAnimations page, Element element, Style parent, Style style) implements Surroundings {
    String valueOf(String property) {
        return valueIn(style, property);
    }

    /** In a style that the element has, or had. One that starts no animations leaves out a shape's attributes. */
    String valueIn(Style own, String property) {
        String attribute = element instanceof SvgElement && !ListedAnimation.anyIn(own)
                ? SvgStyles.ofAttribute(element, own, property)
                : null;
        return attribute != null ? attribute : valueOf(own, property);
    }

    static String valueOf(Style style, String property) {
        String value = style.get(property);
        return value.equals("normal") && property.endsWith("-spacing") ? "0px" : value;
    }

    /** The longhands that can be animated among those, with the values that they would compute to here. */
    Map<String, String> resolve(Declarations declared) {
        Style result = with(declared);
        Map<String, String> values = new LinkedHashMap<>();
        longhandsOf(declared, style::physical).forEach(property -> values.put(property, valueOf(result, property)));
        return values;
    }

    static List<String> longhandsOf(Declarations declared) {
        return longhandsOf(declared, name -> Longhands.physical(name, false));
    }

    private static List<String> longhandsOf(Declarations declared, UnaryOperator<String> physical) {
        return declared.names().stream()
                .map(physical)
                .filter(name -> AnimationType.of(name) != AnimationType.NOT_ANIMATABLE)
                .toList();
    }

    Style with(Declarations animated) {
        element.meter().chargeStep(Cost.DOM_VISIT);
        return page.styles().compute(element, parent, animated);
    }

    Interpolation interpolation(String property) {
        return new Interpolation(property, AnimationType.of(property, style.registration(property)), this);
    }

    @Override
    public String currentColor() {
        return style.computed("color");
    }

    @Override
    public boolean interpolatesSizeKeywords() {
        return style.get("interpolate-size").equals("allow-keywords");
    }

    @Override
    public double width() {
        return Geometry.pageRect(element).width();
    }

    @Override
    public double[] matrixOf(String transform, double width, double height) {
        return Transforms.cellsOf(transform, new Rect(0, 0, width, height), style);
    }

    @Override
    public double height() {
        return Geometry.pageRect(element).height();
    }

    @Override
    public void approximatedSize() {
        page.approximated(element);
    }
}
