package dev.loopscope.browser.page.svg;

import dev.loopscope.browser.graphics.Bounds;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.html.SvgElement;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.measuring.Measurements;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Members;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.idl.Dictionary;
import org.jspecify.annotations.Nullable;

/** Where the elements inside an {@code svg} are. They have no boxes of CSS, so layout asks here, as script does. */
public final class SvgGeometry {
    private SvgGeometry() {}

    /** True for an SVG element that is not laid out as a box. */
    public static boolean isInside(Element element) {
        return element instanceof SvgElement && Coordinates.parentOf(element) != null;
    }

    /** In the viewport. Null if it is not drawn. Layout is up to date. */
    public static @Nullable Rect clientRect(Element element) {
        for (Element above = element; above != null; above = Coordinates.parentOf(above)) {
            if (!Boxes.isDrawn(above) || !above.isConnected() || !Box.isDisplayed(above)) {
                return null;
            }
        }
        Bounds box = Coordinates.toScreen(element).map(Boxes.orZero(Boxes.of(element)));
        return new Rect(single(box.left()), single(box.top()), single(box.width()), single(box.height()));
    }

    /** The size of its bounding box, in its own units. */
    public static Rect ownSize(Element element) {
        if (clientRect(element) == null) {
            return Rect.EMPTY;
        }
        Bounds box = Boxes.orZero(Boxes.of(element));
        return new Rect(0, 0, single(box.width()), single(box.height()));
    }

    /** Layout gives no boxes to the HTML in a {@code foreignObject}. */
    public static void reportIfEmbedded(Element element) {
        if (element.isHtml()
                && !Geometry.isLaidOut(element)
                && Box.isDisplayed(element)
                && element.ancestor(SvgElement.class) != null) {
            Unsupported.note(element.scope(), "the layout of HTML inside SVG");
        }
    }

    static void declareGraphics(Members<SvgElement> members) {
        members.method("getBBox", 0, (element, call) -> {
                    Measurements.laidOut(element, "getBBox");
                    Bounds box = Boxes.orZero(Boxes.isLaidOut(element) ? Boxes.of(element) : Bounds.NONE);
                    return SvgValues.rect(box.left(), box.top(), box.width(), box.height());
                })
                .method(
                        "getCTM",
                        0,
                        (element, call) ->
                                new SvgMatrix(Coordinates.toViewport(Measurements.laidOut(element, "getCTM"))))
                .method(
                        "getScreenCTM",
                        0,
                        (element, call) ->
                                new SvgMatrix(Coordinates.toScreen(Measurements.laidOut(element, "getScreenCTM"))))
                .getter("nearestViewportElement", Coordinates::ownerOf);
    }

    static void declareShape(Members<SvgElement> members) {
        members.method(
                        "getTotalLength",
                        0,
                        (element, call) ->
                                single(shape(element, "getTotalLength").ruler().length()))
                .method("getPointAtLength", 1, SvgGeometry::pointAt)
                .method("isPointInFill", 0, (element, call) -> shape(element, "isPointInFill")
                        .fills(axis(call, "x"), axis(call, "y"), Units.property(element, "fill-rule")))
                .method("isPointInStroke", 0, (element, call) -> shape(element, "isPointInStroke")
                        .strokes(
                                axis(call, "x"),
                                axis(call, "y"),
                                name -> Units.property(element, name),
                                () -> Coordinates.toScreen(element)));
    }

    static void declareText(Members<SvgElement> members) {
        members.method("getNumberOfChars", 0, (element, call) -> text(element, "getNumberOfChars")
                        .count())
                .method(
                        "getComputedTextLength",
                        0,
                        (element, call) ->
                                single(text(element, "getComputedTextLength").length(0, Integer.MAX_VALUE)))
                .method("getSubStringLength", 2, (element, call) -> {
                    long from = call.arg(0).toUint32();
                    TextRuns text = text(element, "getSubStringLength");
                    if (from >= text.count()) {
                        throw DomException.of(
                                "IndexSizeError",
                                call.failure("The charnum provided (" + from + ") is greater than the maximum bound ("
                                        + text.count() + ")."));
                    }
                    return single(text.length(from, call.arg(1).toUint32()));
                });
    }

    private static HostObject pointAt(SvgElement element, Call call) {
        double distance = call.finite(call.arg(0));
        Shape shape = shape(element, "getPointAtLength");
        if (shape.isEmpty()) {
            throw DomException.of("InvalidStateError", call.failure("The element's path is empty."));
        }
        double[] point = shape.ruler().pointAt(distance);
        return SvgValues.point(point[0], point[1]);
    }

    private static Shape shape(Element element, String api) {
        return Shape.of(Measurements.laidOut(element, api));
    }

    private static TextRuns text(Element element, String api) {
        return TextRuns.of(Measurements.laidOut(element, api));
    }

    private static double axis(Call call, String name) {
        return new Dictionary(call, call.arg(0), "DOMPointInit").number(name, 0);
    }

    private static double single(double value) {
        return (float) value;
    }
}
