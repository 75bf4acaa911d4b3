package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The nodes that show nothing, so that a page of nothing else has no frames. */
final class Unseen {
    private static final Set<String> TAGS = Set.of("html", "head", "body", "script", "meta", "title");

    private Unseen() {}

    static boolean is(Node node) {
        if (node instanceof Element element) {
            return TAGS.contains(element.localName())
                    && (element.firstChild() == null
                            || element.childList().stream().allMatch(Unseen::isLeaf));
        }
        return isLeaf(node);
    }

    private static boolean isLeaf(Node node) {
        return node instanceof Text text
                ? text.data().isBlank() || holdsText(text.parent())
                : !(node instanceof Element element)
                        || (TAGS.contains(element.localName()) && element.firstChild() == null);
    }

    /** True if the text in it is never shown. */
    static boolean holdsText(@Nullable Node parent) {
        return parent instanceof Element element && (element.is("script") || element.is("title"));
    }
}
