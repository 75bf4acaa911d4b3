package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.selectors.SelectorList;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what an input's selector names. That is the user's work, and takes none of the page's time. */
final class Targets {
    private Targets() {}

    /** The first match in the page, or else in any of its shadow trees. */
    static @Nullable Element first(Window window, SelectorList selectors) {
        List<Element> found = new ArrayList<>(1);
        Document document = window.document();
        window.meter().free(() -> Stream.<Node>iterate(
                        document, Objects::nonNull, node -> Tree.followingThroughShadows(node, document))
                .filter(node -> node == document || node instanceof ShadowRoot)
                .map(selectors::first)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(found::add));
        return found.isEmpty() ? null : found.get(0);
    }
}
