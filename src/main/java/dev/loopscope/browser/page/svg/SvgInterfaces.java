package dev.loopscope.browser.page.svg;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.sheets.OwnedSheets;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.html.SvgElement;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Members;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Which interface each SVG element has. */
public final class SvgInterfaces {
    private static final String AREA = "x y width height";

    private static final HostClass<SvgElement> GRAPHICS =
            type("Graphics", SvgElement.CLASS, members -> members.with(SvgValues.transforms("transform"))
                    .with(SvgGeometry::declareGraphics));
    private static final HostClass<SvgElement> GEOMETRY = type("Geometry", GRAPHICS, SvgGeometry::declareShape);
    private static final HostClass<SvgElement> TEXT_CONTENT = type("TextContent", GRAPHICS, SvgGeometry::declareText);
    private static final HostClass<SvgElement> POSITIONED = type("TextPositioning", TEXT_CONTENT, members -> {});
    private static final HostClass<SvgElement> GRADIENT =
            type("Gradient", SvgElement.CLASS, members -> members.with(SvgValues.transforms("gradientTransform"))
                    .with(SvgInterfaces::href));
    private static final Map<String, HostClass<SvgElement>> BY_NAME = byName();

    private SvgInterfaces() {}

    public static void declare(Members<Window> members) {
        members.exposes(SvgElement.CLASS, GRAPHICS, GEOMETRY, TEXT_CONTENT, POSITIONED, GRADIENT)
                .with(SvgValues::expose);
        BY_NAME.values().forEach(members::exposes);
    }

    /** What every SVG element has. */
    public static void declareOnElement(Members<SvgElement> members) {
        members.with(SvgValues.string("className", "class"))
                .getter("ownerSVGElement", Coordinates::ownerOf)
                .getter("viewportElement", Coordinates::ownerOf);
    }

    public static HostClass<SvgElement> of(String localName) {
        return BY_NAME.getOrDefault(Names.lower(localName), SvgElement.CLASS);
    }

    private static Map<String, HostClass<SvgElement>> byName() {
        Map<String, HostClass<SvgElement>> types = new LinkedHashMap<>();
        add(types, "SVG", GRAPHICS, SvgInterfaces::declareRoot);
        add(types, "G Defs Switch", GRAPHICS, members -> {});
        add(types, "A", GRAPHICS, members -> members.with(SvgInterfaces::href)
                .with(SvgValues.string("target", "target")));
        add(types, "Use Image", GRAPHICS, members -> members.with(SvgValues.lengths(AREA))
                .with(SvgInterfaces::href));
        add(types, "ForeignObject", GRAPHICS, SvgValues.lengths(AREA));
        add(types, "Symbol", GRAPHICS, SvgValues.viewBox());
        add(types, "Path", GEOMETRY, members -> {});
        add(types, "Rect", GEOMETRY, SvgValues.lengths(AREA + " rx ry"));
        add(types, "Circle", GEOMETRY, SvgValues.lengths("cx cy r"));
        add(types, "Ellipse", GEOMETRY, SvgValues.lengths("cx cy rx ry"));
        add(types, "Line", GEOMETRY, SvgValues.lengths("x1 y1 x2 y2"));
        add(types, "Polygon Polyline", GEOMETRY, members -> members.with(SvgValues.points("points"))
                .with(SvgValues.points("animatedPoints")));
        add(types, "Text TSpan", POSITIONED, members -> {});
        add(types, "TextPath", TEXT_CONTENT, SvgInterfaces::href);
        add(types, "LinearGradient RadialGradient", GRADIENT, members -> {});
        add(types, "Script", SvgElement.CLASS, members -> members.with(SvgInterfaces::href)
                .with(Reflect.texts("type")));
        add(types, "ClipPath Mask Marker Pattern Filter Stop Title Desc Metadata", SvgElement.CLASS, members -> {});
        add(types, "Style", SvgElement.CLASS, members -> members.with(OwnedSheets::declareSheet)
                .with(OwnedSheets::declareDisabled));
        return types;
    }

    private static void declareRoot(Members<SvgElement> members) {
        members.with(SvgValues.lengths(AREA))
                .with(SvgValues.viewBox())
                .query("createSVGPoint", 0, (svg, call) -> SvgValues.point(0, 0))
                .query("createSVGRect", 0, (svg, call) -> SvgValues.rect(0, 0, 0, 0))
                .query("createSVGMatrix", 0, (svg, call) -> new SvgMatrix(Affine.IDENTITY))
                .query(
                        "createSVGTransform",
                        0,
                        (svg, call) -> new SvgTransform(TransformStep.of("matrix", Affine.IDENTITY.cells())))
                .method("createSVGTransformFromMatrix", 0, (svg, call) -> SvgTransform.fromMatrix(call))
                .query("getElementById", 1, (svg, call) -> {
                    String id = call.text(0);
                    return svg.find(Element.class, element -> element.id().equals(id));
                });
    }

    private static void href(Members<SvgElement> members) {
        members.with(SvgValues.string("href", "href"));
    }

    private static void add(
            Map<String, HostClass<SvgElement>> types,
            String names,
            HostClass<SvgElement> parent,
            Consumer<Members<SvgElement>> members) {
        Names.words(names).forEach(name -> types.put(Names.lower(name), type(name, parent, members)));
    }

    private static HostClass<SvgElement> type(
            String name, HostClass<SvgElement> parent, Consumer<Members<SvgElement>> members) {
        return HostClass.of("SVG" + name + "Element", SvgElement.class, parent, members);
    }
}
