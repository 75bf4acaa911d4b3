package dev.loopscope.browser.page.dom.xpath;

import dev.loopscope.browser.page.dom.Attr;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Picks elements, or attributes, by name. In an HTML document a name with no prefix means an HTML element, in any case.
 *
 * @param namespace null if the name has no prefix
 * @param local "*" for any
 */
record NameTest(boolean ofAttributes, @Nullable String namespace, String local) implements Predicate<Node> {
    static @Nullable Name nameOf(Node node) {
        return node instanceof Element element
                ? element.name()
                : node instanceof Attr attr ? attr.attribute().name() : null;
    }

    @Override
    public boolean test(Node node) {
        Name name = nameOf(node);
        if (name == null || ofAttributes != node instanceof Attr) {
            return false;
        } else if (local.equals("*")) {
            return namespace == null || namespace.equals(name.namespace());
        }
        boolean foldsCase =
                (ofAttributes ? NodeSet.parentOf(node) : node) instanceof Element element && element.foldsCase();
        String implied = !ofAttributes && node.document().isHtml() ? Names.HTML : null;
        return Objects.equals(namespace != null ? namespace : implied, name.namespace())
                && (foldsCase ? local.equalsIgnoreCase(name.local()) : local.equals(name.local()));
    }
}
