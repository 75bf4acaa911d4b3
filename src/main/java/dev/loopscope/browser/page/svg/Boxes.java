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
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The <a href="https://svgwg.org/svg2-draft/coords.html#BoundingBoxes">bounding box</a> of an SVG element, in its own units. */
final class Boxes {
    static final Set<String> GROUPS = Set.of("svg", "g", "a", "switch");
    static final Set<String> TEXTS = Set.of("text", "tspan", "textPath");

    private static final String PLACING = "x y x1 y1 x2 y2 cx cy r rx ry width height d points";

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
        reportIfAnimated(element);
        Bounds box =
                switch (element.localName()) {
                    case "text", "tspan", "textPath" -> TextRuns.of(element).bounds();
                    case "rect", "image", "foreignObject" -> area(element, 0, 0);
                    case "use" -> ofUse(element);
                    default ->
                        Shape.isShape(element) ? Shape.of(element).measure().bounds() : ofChildren(element);
                };
        open.remove(element);
        return box;
    }

    private Bounds ofChildren(Element parent) {
        Bounds box = Bounds.NONE;
        for (Element child : drawnIn(parent)) {
            box = box.union(inParent(child));
        }
        return box;
    }

    /** Its children that are drawn. A {@code switch} draws only the first whose conditions hold. */
    static List<Element> drawnIn(Element parent) {
        List<Element> drawn = new ArrayList<>();
        boolean onlyOne = parent.localName().equals("switch");
        for (Element child = parent.firstElementChild();
                child != null && (!onlyOne || drawn.isEmpty());
                child = child.nextElementSibling()) {
            if (isDrawn(child) && meetsConditions(child)) {
                drawn.add(child);
            }
        }
        return drawn;
    }

    private static boolean meetsConditions(Element element) {
        String languages = element.attribute("systemLanguage");
        String extensions = element.attribute("requiredExtensions");
        return (languages == null
                        || Names.words(languages.replace(',', ' ')).stream()
                                .anyMatch(tag -> tag.equals("en") || tag.startsWith("en-")))
                && (extensions == null
                        || Names.hasWord(
                                "http://www.w3.org/1999/xhtml http://www.w3.org/1998/Math/MathML", extensions));
    }

    /** SVG's own animations do not run. Those of paint move nothing. */
    private static void reportIfAnimated(Element element) {
        for (Element child = element.firstElementChild(); child != null; child = child.nextElementSibling()) {
            if (Names.hasWord("animateTransform animateMotion", child.localName())
                    || (Names.hasWord("animate set", child.localName())
                            && Names.hasWord(PLACING, child.attribute("attributeName", "")))) {
                Unsupported.note(element.scope(), "measuring SVG that <" + child.localName() + "> moves");
            }
        }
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
        if (target == null) {
            return Bounds.NONE;
        }
        return placeOf(use, target).map(isViewport(target) ? around(target) : inParent(target));
    }

    /** True for what a {@code use} gives a size. */
    static boolean isViewport(Element target) {
        return Names.hasWord("symbol svg", target.localName());
    }

    /** To the units of a {@code use}: from those inside a {@linkplain #isViewport viewport}, or else those around its target. */
    static Affine placeOf(Element use, Element target) {
        Element owner = Coordinates.ownerOf(use);
        if (!isViewport(target) || owner == null) {
            return Affine.translation(Units.orZero(use, "x"), Units.orZero(use, "y"));
        }
        Bounds whole = Coordinates.userArea(owner);
        Bounds own = area(target, whole.width(), whole.height());
        Bounds area = area(
                use,
                target.hasAttribute("width") ? own.width() : whole.width(),
                target.hasAttribute("height") ? own.height() : whole.height());
        return Affine.translation(own.left(), own.top()).times(Coordinates.fit(target, area));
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
