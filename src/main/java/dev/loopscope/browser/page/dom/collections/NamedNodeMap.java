package dev.loopscope.browser.page.dom.collections;

import dev.loopscope.browser.page.dom.Attr;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.members.AttributeMembers;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#interface-namednodemap">NamedNodeMap</a>: {@code element.attributes}. */
@Touches(Touch.PAGE)
public final class NamedNodeMap extends HostObject implements HostObject.Indexed, HostObject.Named {
    public static final HostClass<NamedNodeMap> CLASS =
            HostClass.of("NamedNodeMap", NamedNodeMap.class, null, members -> members.with(NodeList::declareIndexed)
                    .query(
                            "getNamedItem",
                            1,
                            (map, call) -> Attr.of(map.element, AttributeMembers.byName(map.element, call)))
                    .query(
                            "getNamedItemNS",
                            2,
                            (map, call) -> Attr.of(map.element, AttributeMembers.byNamespace(map.element, call)))
                    .method("setNamedItem", 1, (map, call) -> AttributeMembers.setNode(map.element, call))
                    .method(
                            "removeNamedItem",
                            1,
                            (map, call) -> AttributeMembers.removeNode(
                                    map.element, AttributeMembers.byName(map.element, call), call))
                    .arrayMethods());

    private final Element element;

    public NamedNodeMap(Element element) {
        this.element = element;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public int length() {
        return element.attributes().size();
    }

    @Override
    public @Nullable Object item(int index) {
        return Attr.of(element, element.attributes().get(index));
    }

    @Override
    public @Nullable Object named(String name) {
        return Attr.of(element, element.findAttribute(name));
    }
}
