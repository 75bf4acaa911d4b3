package dev.loopscope.browser.page.css.selectors;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Selectors separated by commas. It matches what any of them does. */
public record SelectorList(List<Selector> selectors) {
    /** Null if the text is no valid list of selectors. */
    public static @Nullable SelectorList parse(String text) {
        return parse(text, Nesting.NONE);
    }

    public static @Nullable SelectorList parse(String text, Nesting nesting) {
        return SelectorParser.parse(text, nesting);
    }

    public boolean matches(Element element) {
        return matches(element, new Matching(element));
    }

    public boolean matches(Element element, Matching matching) {
        for (int i = 0; i < selectors.size(); i++) {
            if (selectors.get(i).matches(element, matching)) {
                return true;
            }
        }
        return false;
    }

    public @Nullable Element closest(Element element) {
        Matching matching = new Matching(element);
        Element candidate = element;
        while (candidate != null && !matches(candidate, matching)) {
            candidate = candidate.parentElement();
        }
        return candidate;
    }

    /** The first descendant that matches. */
    public @Nullable Element first(Node root) {
        Matching matching = new Matching(root);
        Node start = narrowed(root);
        return start instanceof Element element && start != root && matches(element, matching)
                ? element
                : start == null ? null : start.find(Element.class, element -> matches(element, matching));
    }

    public List<Element> all(Node root) {
        Matching matching = new Matching(root);
        Node start = narrowed(root);
        List<Element> found = new ArrayList<>();
        if (start instanceof Element element && start != root && matches(element, matching)) {
            found.add(element);
        }
        if (start != null) {
            found.addAll(start.findAll(Element.class, element -> matches(element, matching)));
        }
        return found;
    }

    int highestSpecificity() {
        return selectors.stream().mapToInt(Selector::specificity).max().orElse(0);
    }

    /** The subtree that holds every match, found through the document's index of ids; null if nothing can match. */
    private @Nullable Node narrowed(Node root) {
        String id = selectors.size() == 1 ? selectors.get(0).enclosingId() : null;
        Document document = root.document();
        if (id == null
                || !root.isConnected()
                || root.root() != document
                || document.countWithId(id) > 1
                || document.isInQuirksMode()) {
            return root;
        }
        Element holder = document.elementById(id);
        return holder == null || root.contains(holder) ? holder : holder.contains(root) ? root : null;
    }
}
