package dev.loopscope.browser.page.screens;

import dev.loopscope.browser.page.css.sheets.OwnedSheets;
import dev.loopscope.browser.page.css.sheets.SheetTexts;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.dom.forms.OptionElement;
import dev.loopscope.browser.page.dom.forms.TextControl;
import dev.loopscope.result.Screens.PageNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Copies of a run's pages, in one table of nodes. Equal subtrees share an entry, so a copy adds only the paths that lead
 * to what changed. Copying changes nothing in the page.
 */
final class Snapshots {
    private static final int MOST_NODES = 5_000;
    private static final int DEEPEST = 200;

    /** The most that one copy adds to the table, in about the characters of its JSON. */
    private static final int MOST_ADDED = 1_000_000;

    private static final int ENTRY_SIZE = 40;
    private static final int INDEX_SIZE = 6;
    private static final Set<String> UNSEEN = Set.of("script", "noscript", "template", "title", "meta", "base");

    /** With how many nodes were looked at, and how much the table grew. */
    record Copy(int root, boolean cut, int visited, long added) {}

    private final Map<PageNode, Integer> table = new LinkedHashMap<>();
    private final SheetTexts sheets = new SheetTexts();
    private int visited;
    private long added;
    private boolean cut;

    Copy copy(Document document) {
        visited = 0;
        added = 0;
        cut = false;
        int root = tree("#document", document, 0);
        return new Copy(root, cut, visited, added);
    }

    List<PageNode> nodes() {
        return List.copyOf(table.keySet());
    }

    private int tree(String name, Node root, int depth) {
        List<Integer> children = childrenOf(root, depth);
        sheets.adoptedBy(root).forEach(css -> addText("#sheet", css, children));
        return indexOf(new PageNode(name, null, null, null, children));
    }

    private List<Integer> childrenOf(Node parent, int depth) {
        List<Integer> children = new ArrayList<>();
        for (Node child = parent.firstChild(); child != null; child = child.nextSibling()) {
            if (++visited > MOST_NODES || depth > DEEPEST || added > MOST_ADDED) {
                cut = true;
                break;
            } else if (child instanceof Text text) {
                addText("#text", text.data(), children);
            } else if (child instanceof Element owner && OwnedSheets.isOwner(owner)) {
                addText("#sheet", sheets.ownedBy(owner), children);
            } else if (child instanceof Element element && !UNSEEN.contains(element.localName())) {
                children.add(element(element, depth + 1));
            }
        }
        return children;
    }

    private int element(Element element, int depth) {
        List<Integer> children = element instanceof TextControl ? new ArrayList<>() : childrenOf(element, depth);
        ShadowRoot shadow = element.shadowRoot();
        if (shadow != null) {
            children.add(tree("#shadow-root", shadow, depth));
        }
        Map<String, String> attributes = attributesOf(element);
        return indexOf(new PageNode(
                element.localName(),
                element.isHtml() ? null : element.name().namespace(),
                null,
                attributes.isEmpty() ? null : attributes,
                children.isEmpty() ? null : children));
    }

    private Map<String, String> attributesOf(Element element) {
        Map<String, String> attributes = new LinkedHashMap<>();
        element.peekAttributes(attributes::put);
        if (element instanceof InputElement input && input.isCheckable()) {
            attributes.compute("checked", (name, given) -> flag(input.isChecked()));
        } else if (element instanceof TextControl field) {
            if (!field.shownText().isEmpty() || attributes.containsKey("value")) {
                attributes.put("value", field.shownText());
            }
        } else if (element instanceof OptionElement option) {
            attributes.compute("selected", (name, given) -> flag(option.isIn(ElementState.CHECKED)));
        }
        if (attributes.containsKey("popover") && element.isIn(ElementState.POPOVER_OPEN)) {
            attributes.put(":popover-open", "");
        }
        cut |= attributes.values().removeIf(value -> value.length() > MOST_ADDED / 10);
        return attributes;
    }

    private static @Nullable String flag(boolean isSet) {
        return isSet ? "" : null;
    }

    private void addText(String name, String text, List<Integer> siblings) {
        if (text.length() > MOST_ADDED) {
            cut = true;
        } else if (!text.isEmpty()) {
            // Comparing a long text takes as long as visiting many nodes, but is no reason to cut the page.
            added += text.length() / 1_000;
            siblings.add(indexOf(new PageNode(name, null, text, null, null)));
        }
    }

    private int indexOf(PageNode node) {
        return table.computeIfAbsent(node, unused -> {
            added += sizeOf(node);
            return table.size();
        });
    }

    private static long sizeOf(PageNode node) {
        long size = (long) ENTRY_SIZE
                + node.name().length()
                + (node.text() == null ? 0 : node.text().length());
        if (node.attributes() != null) {
            for (Map.Entry<String, String> attribute : node.attributes().entrySet()) {
                size += INDEX_SIZE
                        + attribute.getKey().length()
                        + attribute.getValue().length();
            }
        }
        return size
                + (node.children() == null
                        ? 0
                        : (long) INDEX_SIZE * node.children().size());
    }
}
