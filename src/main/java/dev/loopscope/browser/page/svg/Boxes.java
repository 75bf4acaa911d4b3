package dev.loopscope.browser.page.svg;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.graphics.Bounds;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.html.SvgElement;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.url.Url;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The <a href="https://svgwg.org/svg2-draft/coords.html#BoundingBoxes">bounding box</a> of an SVG element, in its own units. */
final class Boxes {
    static final Set<String> GROUPS = Set.of("svg", "g", "a", "switch");
    static final Set<String> TEXTS = Set.of("text", "tspan", "textPath");

    /** Deeper elements have no box, which also ends a reference to itself. */
    private static final int DEEPEST = 128;

    private final Set<Element> open = new HashSet<>();

    private Boxes() {}

    static Bounds of(Element element) {
        return new Boxes().around(element);
    }

    static Bounds orZero(Bounds box) {
        return box.isNone() ? Bounds.of(0, 0, 0, 0) : box;
    }

    /** False for definitions, and for what is not drawn at all, such as a title. */
    static boolean isDrawn(Element element) {
        String name = element.localName();
        return element instanceof SvgElement
                && (GROUPS.contains(name)
                        || TEXTS.contains(name)
                        || Shape.isShape(element)
                        || Names.hasWord("use image foreignObject", name));
    }

    /** Whether it can be measured. DEPARTURE: Chromium lays out a {@code g} that is not displayed, and what is in it. */
    static boolean isLaidOut(Element element) {
        for (Element above = element; above != null && above.isConnected(); above = Coordinates.parentOf(above)) {
            if (Box.isDisplayed(above)) {
                return true;
            } else if (isHidden(above) && !above.localName().equals("g")) {
                return false;
            }
            element.meter().chargeWork(Cost.DOM_VISIT);
        }
        return false;
    }

    static boolean isHidden(Element element) {
        return Units.property(element, "display").equals("none");
    }

    /** What a {@code use} element shows. */
    static @Nullable Element targetOf(Element use) {
        String address = SvgValues.hrefOf(use);
        int hash = address.indexOf('#');
        if (hash == 0 || (hash > 0 && isOwnFile(address, use.scope()))) {
            return use.root().elementById(address.substring(hash + 1));
        }
        if (!address.isEmpty()) {
            Unsupported.note(use.scope(), "the size of an SVG use element that names another file");
        }
        return null;
    }

    private static boolean isOwnFile(String address, Window window) {
        Url url = window.baseUrl().resolve(address);
        return url != null
                && url.withFragment(null)
                        .href()
                        .equals(window.ownUrl().withFragment(null).href());
    }

    private Bounds around(Element element) {
        element.meter().chargeWork(Cost.DOM_NODE);
        if (open.size() >= DEEPEST || !open.add(element)) {
            return Bounds.NONE;
        }
        Bounds box =
                switch (element.localName()) {
                    case "text", "tspan", "textPath" -> TextRuns.of(element).bounds();
                    case "image", "foreignObject" -> area(element, 0, 0);
                    case "use" -> ofUse(element);
                    case "rect" -> area(element, 0, 0);
                    default ->
                        Shape.isShape(element) ? Shape.of(element).measure().bounds() : ofChildren(element);
                };
        open.remove(element);
        return box;
    }

    private Bounds ofChildren(Element parent) {
        Bounds box = Bounds.NONE;
        for (Element child = parent.firstElementChild(); child != null; child = child.nextElementSibling()) {
            box = isDrawn(child) ? box.union(inParent(child)) : box;
        }
        return box;
    }

    /** A rectangle or an ellipse that has no area is not drawn, and does not count. */
    private Bounds inParent(Element element) {
        Bounds own = isHidden(element) ? Bounds.NONE : around(element);
        boolean absent =
                own.isNone() || (!own.hasArea() && Names.hasWord("rect circle ellipse image", element.localName()));
        return absent ? Bounds.NONE : Coordinates.toParent(element, () -> own).map(own);
    }

    private Bounds ofUse(Element use) {
        Element target = targetOf(use);
        Element owner = Coordinates.ownerOf(use);
        if (target == null || owner == null) {
            return Bounds.NONE;
        }
        Bounds whole = Coordinates.userArea(owner);
        Bounds area = area(use, whole.width(), whole.height());
        return target.localName().equals("symbol")
                ? Coordinates.fit(target, area).map(around(target))
                : Affine.translation(area.left(), area.top()).map(inParent(target));
    }

    private static Bounds area(Element element, double defaultWidth, double defaultHeight) {
        double width = Units.geometry(element, "width");
        double height = Units.geometry(element, "height");
        return Bounds.of(
                Units.orZero(element, "x"),
                Units.orZero(element, "y"),
                width >= 0 ? width : defaultWidth,
                height >= 0 ? height : defaultHeight);
    }
}
