package dev.loopscope.browser.page.dom.members;

import dev.loopscope.browser.page.dom.Attr;
import dev.loopscope.browser.page.dom.Attribute;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Hierarchy;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.collections.NamedNodeMap;
import dev.loopscope.js.Call;
import dev.loopscope.js.Members;
import dev.loopscope.web.DomException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The methods through which script reads and writes an element's attributes. */
public final class AttributeMembers {
    private AttributeMembers() {}

    static void declare(Members<Element> members) {
        members.getter(
                        "attributes",
                        element -> element.companion("attributes", NamedNodeMap.class, () -> new NamedNodeMap(element)))
                .query("hasAttributes", 0, (element, call) -> !element.attributes()
                        .isEmpty())
                .query("getAttributeNames", 0, (element, call) -> namesOf(element))
                .query("getAttribute", 1, (element, call) -> valueOf(byName(element, call)))
                .query("getAttributeNS", 2, (element, call) -> valueOf(byNamespace(element, call)))
                .query("hasAttribute", 1, (element, call) -> byName(element, call) != null)
                .query("hasAttributeNS", 2, (element, call) -> byNamespace(element, call) != null)
                .action(
                        "setAttribute",
                        2,
                        (element, call) -> element.setAttribute(validName(call, element.foldsCase()), call.text(1)))
                .action("setAttributeNS", 3, AttributeMembers::setWithNamespace)
                .action("removeAttribute", 1, AttributeMembers::removeByName)
                .action("removeAttributeNS", 2, (element, call) -> remove(element, byNamespace(element, call)))
                .method("toggleAttribute", 1, AttributeMembers::toggle)
                .query("getAttributeNode", 1, (element, call) -> Attr.of(element, byName(element, call)))
                .query("getAttributeNodeNS", 2, (element, call) -> Attr.of(element, byNamespace(element, call)))
                .method("setAttributeNode", 1, AttributeMembers::setNode)
                .method("setAttributeNodeNS", 1, AttributeMembers::setNode)
                .method("removeAttributeNode", 1, (element, call) -> {
                    Attr attr = call.peer(0, Attr.CLASS);
                    return removeNode(
                            element,
                            attr.element() == element ? attr.attribute() : null,
                            call,
                            "The node provided is owned by another element.");
                });
    }

    static List<String> namesOf(Element element) {
        return element.attributes().stream()
                .map(attribute -> attribute.name().qualified())
                .toList();
    }

    public static @Nullable Attribute byName(Element element, Call call) {
        return element.findAttribute(element.foldsCase() ? Names.lower(call.text(0)) : call.text(0));
    }

    public static @Nullable Attribute byNamespace(Element element, Call call) {
        return element.findAttribute(Name.namespaceOf(call.arg(0)), call.text(1));
    }

    public static @Nullable Attr setNode(Element element, Call call) {
        Attr attr = call.peer(0, Attr.CLASS);
        if (attr.element() == element) {
            return attr;
        }
        if (attr.element() != null) {
            throw DomException.of(
                    "InUseAttributeError",
                    call.failure(
                            "The node provided is an attribute node that is already an attribute of another Element; attribute nodes must be explicitly cloned."));
        }
        Attr old = Attr.of(
                element,
                element.findAttribute(
                        attr.attribute().name().namespace(),
                        attr.attribute().name().local()));
        attr.addTo(element, old);
        element.forest().settle();
        return old;
    }

    public static Attr removeNode(Element element, @Nullable Attribute attribute, Call call, String whenAbsent) {
        Attr attr = Attr.of(element, attribute);
        if (attr == null) {
            throw Hierarchy.notFound(call, whenAbsent);
        }
        remove(element, attribute);
        return attr;
    }

    static String validName(Call call, boolean foldsCase) {
        String name = call.text(0);
        if (!Names.isAttributeName(name)) {
            throw DomException.of(
                    "InvalidCharacterError", call.failure("'" + name + "' is not a valid attribute name."));
        }
        return foldsCase ? Names.lower(name) : name;
    }

    private static @Nullable String valueOf(@Nullable Attribute attribute) {
        return attribute == null ? null : attribute.value();
    }

    private static void setWithNamespace(Element element, Call call) {
        Name name = Name.from(call, Names::isAttributeName);
        String value = call.text(2);
        Attribute attribute = element.findAttribute(name.namespace(), name.local());
        if (attribute == null) {
            element.addAttribute(name, value);
        } else {
            element.change(attribute, value);
        }
        element.forest().settle();
    }

    private static void remove(Element element, @Nullable Attribute attribute) {
        if (attribute != null) {
            element.change(attribute, null);
            element.forest().settle();
        }
    }

    /** DEPARTURE: Chromium only empties a style that script set and that nothing has read as an attribute yet. */
    private static void removeByName(Element element, Call call) {
        String name = element.foldsCase() ? Names.lower(call.text(0)) : call.text(0);
        if (name.equals("style") && element.hasUnwrittenStyle()) {
            element.changeStyle(style -> {
                style.replaceAll("", false);
                return true;
            });
        } else {
            remove(element, element.findAttribute(name));
        }
    }

    private static boolean toggle(Element element, Call call) {
        String name = validName(call, element.foldsCase());
        boolean had = element.hasAttribute(name);
        boolean wanted = call.arg(1).isUndefined() ? !had : call.arg(1).toBoolean();
        if (wanted != had) {
            element.setFlag(name, wanted);
        }
        return wanted;
    }
}
