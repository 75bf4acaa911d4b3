package dev.loopscope.browser.dom.html;

import dev.loopscope.browser.dom.Document;
import dev.loopscope.browser.dom.DocumentFragment;
import dev.loopscope.browser.dom.Element;
import dev.loopscope.browser.dom.Names;
import dev.loopscope.browser.dom.Node;
import dev.loopscope.browser.dom.Reflect;
import dev.loopscope.browser.dom.Text;
import dev.loopscope.browser.dom.Tree;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import java.util.Objects;
import java.util.Set;

/** <a href="https://html.spec.whatwg.org/#the-innertext-idl-attribute">innerText</a>, going by each element's default display and inline style. */
final class InnerText {
    private static final Set<String> UNRENDERED =
            Set.copyOf(Names.words("head script style template noscript title textarea datalist"));
    private static final Set<String> BLOCKS = Set.copyOf(
            Names.words(
                    "address article aside blockquote body caption dd details dialog div dl dt fieldset"
                            + " figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol option pre section summary table tr ul"));

    private final StringBuilder out = new StringBuilder();
    private int breaksDue;
    private boolean spaceDue;
    private int preformatted;

    private InnerText() {}

    static String of(Element element) {
        return !element.isConnected() || isHidden(element) ? element.textContent() : new InnerText().collect(element);
    }

    /** The text, with a {@code <br>} for each line break. */
    static Node nodesFor(Element element, JsValue value) {
        Document document = element.document();
        Node fragment = new DocumentFragment(document, null);
        String[] lines = Reflect.nullAsEmpty(value).split("\r\n|\r|\n", -1);
        for (int i = 0; i < lines.length; i++) {
            if (i > 0) {
                Tree.append(fragment, document.createElement("br"));
            }
            if (!lines[i].isEmpty()) {
                Tree.append(fragment, new Text(document, lines[i]));
            }
        }
        return fragment;
    }

    private String collect(Element top) {
        Node node = top;
        while (true) {
            top.meter().chargeStep(Cost.DOM_VISIT);
            Node inside = enter(node) ? node.firstChild() : null;
            while (inside == null) {
                leave(node);
                if (node == top) {
                    return out.toString();
                }
                inside = node.nextSibling();
                node = Objects.requireNonNull(node.parent());
            }
            node = inside;
        }
    }

    private boolean enter(Node node) {
        if (node instanceof Text text) {
            node.meter().charge(Cost.CHARACTER, text.data().length());
            text.data().chars().forEach(c -> write((char) c, preformatted > 0));
        }
        if (!(node instanceof Element element) || isHidden(element)) {
            return false;
        }
        preformatted += isPreformatted(element) ? 1 : 0;
        breaksDue = Math.max(breaksDue, breaksAround(element));
        if (element.is("br") || ((element.is("td") || element.is("th")) && element.previousElementSibling() != null)) {
            spaceDue = false;
            write(element.is("br") ? '\n' : '\t', true);
        }
        return true;
    }

    private void leave(Node node) {
        if (node instanceof Element element && !isHidden(element)) {
            preformatted -= isPreformatted(element) ? 1 : 0;
            breaksDue = Math.max(breaksDue, breaksAround(element));
        }
    }

    private void write(char c, boolean keepsSpace) {
        if (!keepsSpace && Names.isSpace(c)) {
            spaceDue = true;
            return;
        }
        if (!out.isEmpty()) {
            out.append(
                    breaksDue > 0
                            ? "\n".repeat(breaksDue)
                            : spaceDue && !Names.isSpace(out.charAt(out.length() - 1)) ? " " : "");
        }
        out.append(c);
        breaksDue = 0;
        spaceDue = false;
    }

    private static boolean isHidden(Element element) {
        return UNRENDERED.contains(element.localName())
                || element.hasAttribute("hidden")
                || element.inlineStyle().get("display").equals("none");
    }

    private static boolean isPreformatted(Element element) {
        return element.is("pre") || element.inlineStyle().get("white-space").startsWith("pre");
    }

    private static int breaksAround(Element element) {
        String display = element.inlineStyle().get("display");
        return element.is("p")
                ? 2
                : (display.isEmpty() ? BLOCKS.contains(element.localName()) : !display.startsWith("inline")) ? 1 : 0;
    }
}
