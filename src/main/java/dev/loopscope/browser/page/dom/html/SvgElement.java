package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** <a href="https://svgwg.org/svg2-draft/types.html#InterfaceSVGElement">SVGElement</a>: attributes, style and events, with no geometry. */
@Touches(Touch.PAGE)
public final class SvgElement extends Element {
    public static final HostClass<SvgElement> CLASS =
            HostClass.of("SVGElement", SvgElement.class, Element.CLASS, members -> members.getter(
                            "className",
                            element -> element.companion("className", ClassName.class, () -> new ClassName(element)))
                    .getter("ownerSVGElement", SvgElement::owner)
                    .with(HtmlElement::declareShared));

    /** The interfaces of the common elements, by local name. */
    static final Map<String, HostClass<SvgElement>> TYPES = Stream.of(
                    "SVG G Path Circle Rect Line Ellipse Polygon Polyline Text Use Defs Image ForeignObject A"
                            .split(" "))
            .collect(Collectors.toMap(
                    Names::lower,
                    name -> HostClass.of("SVG" + name + "Element", SvgElement.class, CLASS, members -> {}),
                    (one, other) -> one,
                    LinkedHashMap::new));

    /** SVG's {@code className} is an object, which libraries check for. */
    private static final class ClassName extends HostObject {
        private static final HostClass<ClassName> TYPE =
                HostClass.of("SVGAnimatedString", ClassName.class, null, members -> members.property(
                                "baseVal",
                                name -> name.element.attribute("class", ""),
                                (name, value) -> name.element.setAttribute("class", value.toText()))
                        .getter("animVal", name -> name.element.attribute("class", "")));

        private final Element element;

        ClassName(Element element) {
            this.element = element;
        }

        @Override
        public HostClass<?> hostClass() {
            return TYPE;
        }
    }

    SvgElement(Document document, Name name) {
        super(document, name);
    }

    @Override
    public HostClass<?> hostClass() {
        return TYPES.getOrDefault(Names.lower(localName()), CLASS);
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        EventHandlers.setFromAttribute(this, attribute.qualified(), value, null);
    }

    private @Nullable Element owner() {
        SvgElement above = ancestor(SvgElement.class);
        while (above != null && !above.localName().equals("svg")) {
            above = above.ancestor(SvgElement.class);
        }
        return above;
    }
}
