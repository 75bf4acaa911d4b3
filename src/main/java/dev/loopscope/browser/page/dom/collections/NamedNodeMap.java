package dev.loopscope.browser.page.dom.collections;

import dev.loopscope.browser.page.dom.Attr;
import dev.loopscope.browser.page.dom.Attribute;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.members.AttributeMembers;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import java.util.List;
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
                    .method("setNamedItemNS", 1, (map, call) -> AttributeMembers.setNode(map.element, call))
                    .method(
                            "removeNamedItem",
                            1,
                            (map, call) -> map.remove(AttributeMembers.byName(map.element, call), call.text(0), call))
                    .method(
                            "removeNamedItemNS",
                            2,
                            (map, call) -> map.remove(
                                    AttributeMembers.byNamespace(map.element, call),
                                    Reflect.nullAsEmpty(call.arg(0)) + "::" + call.text(1),
                                    call))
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
    public List<String> names() {
        return element.attributes().stream()
                .map(attribute -> attribute.name().qualified())
                .filter(name -> !element.foldsCase() || name.equals(Names.lower(name)))
                .toList();
    }

    @Override
    public boolean enumeratesNames() {
        return false;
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
        return Attr.of(element, element.findAttribute(element.foldsCase() ? Names.lower(name) : name));
    }

    private Attr remove(@Nullable Attribute attribute, String name, Call call) {
        return AttributeMembers.removeNode(element, attribute, call, "No item with name '" + name + "' was found.");
    }
}
