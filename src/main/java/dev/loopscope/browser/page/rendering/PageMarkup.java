package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.dom.Attribute;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.forms.OptionElement;
import dev.loopscope.browser.page.input.Controls;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * What a page shows, as markup by which two pages can be compared. It takes no virtual time.
 *
 * <p>Unlike {@code outerHTML} it has shadow trees and the state of form controls, and it leaves out what makes no
 * difference on the screen: scripts, comments, and the order of attributes, classes and inline styles.
 */
public final class PageMarkup {
    private static final Set<String> UNSEEN = Set.of("script", "meta", "title", "template");

    /** Every page has these, so their tags are written only with attributes. */
    private static final Set<String> SKELETON = Set.of("html", "head", "body");

    private static final Set<String> VOID = Set.of("br", "hr", "img", "input", "link");

    private final StringBuilder out = new StringBuilder();

    /** Nodes and end tags. A tree may be too deep for recursion. */
    private final Deque<Object> toWrite = new ArrayDeque<>();

    private boolean atStartOfElement = true;
    private boolean afterBlank;

    private PageMarkup() {}

    public static String of(Document document) {
        PageMarkup markup = new PageMarkup();
        markup.pushChildren(document);
        while (!markup.toWrite.isEmpty()) {
            markup.write(markup.toWrite.pop());
        }
        return markup.out.toString();
    }

    private void write(Object next) {
        if (next instanceof String endTag) {
            afterBlank = false;
            append(endTag, false);
        } else if (next instanceof Text text && text.data().isBlank()) {
            afterBlank |= !atStartOfElement && !text.data().isEmpty();
        } else if (next instanceof Text text) {
            append(escaped(text.data()), false);
        } else if (next instanceof ShadowRoot shadow) {
            append("<template shadowroot>", true);
            toWrite.push("</template>");
            pushChildren(shadow);
        } else if (next instanceof Element element && !UNSEEN.contains(element.localName())) {
            open(element);
        }
    }

    private void open(Element element) {
        String name = element.localName();
        Map<String, String> attributes = attributesOf(element);
        if (!attributes.isEmpty() || !SKELETON.contains(name)) {
            StringBuilder tag = new StringBuilder("<").append(name);
            attributes.forEach((key, value) ->
                    tag.append(" " + key + "=\"" + escaped(value).replace("\"", "&quot;") + '"'));
            append(tag + ">", true);
            toWrite.push(VOID.contains(name) ? "" : "</" + name + ">");
        }
        pushChildren(element);
        ShadowRoot shadow = element.shadowRoot();
        if (shadow != null) {
            toWrite.push(shadow);
        }
    }

    private static Map<String, String> attributesOf(Element element) {
        Map<String, String> attributes = new TreeMap<>();
        for (Attribute attribute : element.attributes()) {
            attributes.put(attribute.name().qualified(), attribute.value());
        }
        attributes.computeIfPresent("class", (key, words) -> String.join(" ", new TreeSet<>(Names.words(words))));
        attributes.computeIfPresent("style", (key, text) -> styleOf(element));
        attributes.remove("class", "");
        attributes.remove("style", "");
        String state = Controls.shownProperty(element);
        if (state != null) {
            attributes.put(state, Controls.shownValue(element));
        } else if (element instanceof OptionElement option) {
            attributes.compute("selected", (key, given) -> option.isIn(ElementState.CHECKED) ? "" : null);
        }
        return attributes;
    }

    private static String styleOf(Element element) {
        return new TreeSet<>(element.inlineStyle().names())
                .stream()
                        .map(name -> name + ": " + element.inlineStyle().get(name))
                        .collect(Collectors.joining("; "));
    }

    private void pushChildren(Node parent) {
        for (Node child = parent.lastChild(); child != null; child = child.previousSibling()) {
            toWrite.push(child);
        }
    }

    /** Blank text counts only between two things, and then as one space. */
    private void append(String text, boolean startsElement) {
        out.append(afterBlank ? " " : "").append(text);
        afterBlank = false;
        atStartOfElement = startsElement;
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;");
    }
}
