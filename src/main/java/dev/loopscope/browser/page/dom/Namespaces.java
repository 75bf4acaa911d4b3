package dev.loopscope.browser.page.dom;

import dev.loopscope.js.Members;
import dev.loopscope.js.meter.Cost;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#locate-a-namespace">Which namespace each prefix stands for</a> at a node. */
public final class Namespaces {
    private Namespaces() {}

    public static void declare(Members<Node> members) {
        members.query(
                        "lookupNamespaceURI",
                        1,
                        (node, call) -> lookUp(node, Objects.toString(Name.namespaceOf(call.arg(0)), "")))
                .query(
                        "isDefaultNamespace",
                        1,
                        (node, call) -> Objects.equals(Name.namespaceOf(call.arg(0)), lookUp(node, "")))
                .query("lookupPrefix", 1, (node, call) -> prefixOf(node, Name.namespaceOf(call.arg(0))));
    }

    /** The nearest come first. The default namespace has the empty prefix, and an empty namespace is none. */
    public static Map<String, String> inScope(Node node) {
        Map<String, String> bound = new LinkedHashMap<>();
        Element element = node instanceof Document document
                ? document.documentElement()
                : node instanceof Attr attr ? attr.element : node instanceof Element own ? own : node.parentElement();
        for (; element != null; element = element.parentElement()) {
            node.meter().chargeStep(Cost.DOM_VISIT);
            Name name = element.name();
            if (name.namespace() != null) {
                bound.putIfAbsent(Objects.toString(name.prefix(), ""), name.namespace());
            }
            for (Attribute attribute : element.attributes()) {
                if (Names.XMLNS.equals(attribute.name.namespace())) {
                    bound.putIfAbsent(attribute.name.prefix() == null ? "" : attribute.name.local(), attribute.value);
                }
            }
        }
        return bound;
    }

    private static @Nullable String lookUp(Node node, String prefix) {
        String namespace =
                switch (prefix) {
                    case "xml" -> Names.XML;
                    case "xmlns" -> Names.XMLNS;
                    default -> inScope(node).getOrDefault(prefix, "");
                };
        return namespace.isEmpty() ? null : namespace;
    }

    private static @Nullable String prefixOf(Node node, @Nullable String namespace) {
        return inScope(node).entrySet().stream()
                .filter(binding ->
                        !binding.getKey().isEmpty() && binding.getValue().equals(namespace))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(null);
    }
}
