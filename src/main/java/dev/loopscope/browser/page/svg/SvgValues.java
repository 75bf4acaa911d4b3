package dev.loopscope.browser.page.svg;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.graphics.NumberScanner;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.html.SvgElement;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * SVG's plain values, and the <a href="https://svgwg.org/svg2-draft/types.html#DOMInterfacesForReflectingSVGAttributes">
 * animated ones</a> that reflect attributes. Nothing is animated, so {@code animVal} is {@code baseVal}.
 */
final class SvgValues {
    private static final HostClass<Numbers> POINT =
            HostClass.of("SVGPoint", Numbers.class, null, members -> members.with(Numbers.named("x y"))
                    .query("matrixTransform", 1, (point, call) -> {
                        Affine matrix = call.peer(0, SvgMatrix.CLASS).value();
                        return point(
                                matrix.x(point.values[0], point.values[1]), matrix.y(point.values[0], point.values[1]));
                    }));
    private static final HostClass<Numbers> RECT =
            HostClass.of("SVGRect", Numbers.class, null, Numbers.named("x y width height"));
    private static final HostClass<SvgList> POINT_LIST =
            HostClass.of("SVGPointList", SvgList.class, null, SvgList.members(POINT));
    private static final HostClass<Animated> LENGTH = Animated.type("Length");
    private static final HostClass<Animated> STRING = Animated.type("String");
    private static final HostClass<Animated> BOX = Animated.type("Rect");
    private static final HostClass<Animated> TRANSFORMS = Animated.type("TransformList");

    /** A point or a rectangle, in single precision. */
    @Touches(Touch.PAGE)
    private static final class Numbers extends SvgList.Item {
        private final HostClass<Numbers> type;
        private final double[] values;

        Numbers(HostClass<Numbers> type, double... values) {
            this.type = type;
            this.values = values;
        }

        static Consumer<Members<Numbers>> named(String names) {
            List<String> list = Names.words(names);
            return members -> list.forEach(name -> members.property(
                    name, numbers -> (float) numbers.values[list.indexOf(name)] + 0f, (numbers, value) -> {
                        numbers.values[list.indexOf(name)] = value.toNumber();
                        numbers.changed.run();
                    }));
        }

        @Override
        public HostClass<?> hostClass() {
            return type;
        }

        @Override
        String text() {
            return Arrays.stream(values).mapToObj(SvgValues::format).collect(Collectors.joining(" "));
        }

        @Override
        Numbers copy() {
            return new Numbers(type, values.clone());
        }
    }

    @Touches(Touch.PAGE)
    private static final class Animated extends HostObject {
        private final HostClass<Animated> type;
        private final Supplier<Object> value;
        private final Consumer<JsValue> setter;

        Animated(HostClass<Animated> type, Supplier<Object> value, Consumer<JsValue> setter) {
            this.type = type;
            this.value = value;
            this.setter = setter;
        }

        static Animated of(HostClass<Animated> type, Object fixed) {
            return new Animated(type, () -> fixed, ignored -> {});
        }

        static HostClass<Animated> type(String name) {
            return HostClass.of("SVGAnimated" + name, Animated.class, null, members -> members.property(
                            "baseVal",
                            animated -> animated.value.get(),
                            (animated, value) -> animated.setter.accept(value))
                    .getter("animVal", animated -> animated.value.get()));
        }

        @Override
        public HostClass<?> hostClass() {
            return type;
        }
    }

    private SvgValues() {}

    static void expose(Members<Window> members) {
        members.exposes(POINT, RECT, POINT_LIST, LENGTH, STRING, BOX, TRANSFORMS)
                .exposes(SvgLength.CLASS, SvgMatrix.CLASS, SvgTransform.CLASS, SvgTransform.LIST);
    }

    static SvgList.Item point(double x, double y) {
        return new Numbers(POINT, x, y);
    }

    static SvgList.Item rect(double... values) {
        return new Numbers(RECT, values);
    }

    /** With six digits, as Chromium writes a number into an attribute. */
    static String format(double number) {
        return Double.isFinite(number)
                ? new BigDecimal(number)
                        .round(new MathContext(6))
                        .stripTrailingZeros()
                        .toPlainString()
                : "0";
    }

    static String hrefOf(Element element) {
        return element.attribute("href", element.attribute("xlink:href", ""));
    }

    static Consumer<Members<SvgElement>> lengths(String names) {
        return members -> Names.words(names)
                .forEach(
                        name -> members.with(kept(name, element -> Animated.of(LENGTH, new SvgLength(element, name)))));
    }

    static Consumer<Members<SvgElement>> string(String property, String attribute) {
        return kept(
                property,
                element -> new Animated(
                        STRING,
                        () -> attribute.equals("href") ? hrefOf(element) : element.attribute(attribute, ""),
                        value -> element.setAttribute(attribute, value.toText())));
    }

    static Consumer<Members<SvgElement>> transforms(String name) {
        return kept(name, element -> Animated.of(TRANSFORMS, SvgTransform.listOf(element, name)));
    }

    static Consumer<Members<SvgElement>> viewBox() {
        return kept(
                "viewBox",
                element -> new Animated(
                        BOX,
                        () -> {
                            double[] given = NumberScanner.numbersIn(element.attribute("viewBox", ""));
                            SvgList.Item box = rect(given.length == 4 ? given : new double[4]);
                            box.changed = () -> element.setAttribute("viewBox", box.text());
                            return box;
                        },
                        ignored -> {}));
    }

    static Consumer<Members<SvgElement>> points(String property) {
        return kept(
                property,
                element -> new SvgList(POINT_LIST, element, "points", text -> {
                    double[] numbers = NumberScanner.numbersIn(text);
                    return IntStream.range(0, numbers.length / 2)
                            .mapToObj(i -> point(numbers[2 * i], numbers[2 * i + 1]))
                            .toList();
                }));
    }

    /** Each read gives the same object. */
    private static Consumer<Members<SvgElement>> kept(String name, Function<Element, HostObject> make) {
        return members ->
                members.getter(name, element -> element.companion(name, HostObject.class, () -> make.apply(element)));
    }
}
