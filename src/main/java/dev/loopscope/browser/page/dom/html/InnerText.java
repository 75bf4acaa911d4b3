package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.css.cascade.Styles;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.DocumentFragment;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Slots;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.markup.Markup;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-innertext-idl-attribute">innerText</a>, the text as it is shown. Reading it forces layout. */
final class InnerText {
    /** What they hold is not shown as text. */
    private static final Set<String> OPAQUE = Set.of("audio", "canvas", "iframe", "textarea", "video");

    private static final Pattern WORD_START = Pattern.compile("(?<![\\p{L}\\p{N}'_])\\p{Ll}");

    private final StringBuilder out = new StringBuilder();
    private int breaksDue;
    private boolean spaceDue;

    private InnerText() {}

    static String of(Element element) {
        if (!element.isConnected() || !element.document().isPage()) {
            return element.textContent();
        }
        PageView.of(element.scope()).force("innerText", true);
        return Box.isDisplayed(element)
                ? new InnerText().collect(element)
                : Styles.isFolded(element) ? "" : element.textContent();
    }

    /** For {@code outerText}. */
    static void replace(Element element, JsValue value) {
        Node content = nodesFor(element, value);
        Element parent = element.parentElement();
        if (parent == null) {
            throw DomException.of(
                    "NoModificationAllowedError",
                    "Failed to set the 'outerText' property on 'HTMLElement': The element has no parent.");
        }
        Markup.replaceJoiningText(parent, element, content);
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
        if (isFolded(node)) {
            return false;
        } else if (node instanceof Text text) {
            write(text);
        }
        if (!(node instanceof Element element) || !isShown(element)) {
            return false;
        }
        breaksDue = Math.max(breaksDue, breaksAround(element));
        if (element.is("br")
                || (valueOf(element, "display").equals("table-cell") && element.previousElementSibling() != null)) {
            spaceDue = false;
            write(element.is("br") ? '\n' : '\t', true);
        }
        return !OPAQUE.contains(element.localName());
    }

    private void leave(Node node) {
        if (node instanceof Element element && isShown(element) && !isFolded(element)) {
            breaksDue = Math.max(breaksDue, breaksAround(element));
        }
    }

    private void write(Text text) {
        Element parent = text.parentElement();
        if (valueOf(parent, "visibility").equals("hidden")) {
            return;
        }
        text.meter().charge(Cost.CHARACTER, text.data().length());
        String spacing = valueOf(parent, "white-space");
        boolean keepsAll = Names.hasWord("pre pre-wrap break-spaces", spacing);
        boolean keepsLines = spacing.equals("pre-line");
        String shown =
                switch (valueOf(parent, "text-transform")) {
                    case "uppercase" -> text.data().toUpperCase(Locale.ROOT);
                    case "lowercase" -> text.data().toLowerCase(Locale.ROOT);
                    case "capitalize" ->
                        WORD_START.matcher(text.data()).replaceAll(letter -> letter.group()
                                .toUpperCase(Locale.ROOT));
                    default -> text.data();
                };
        for (int i = 0; i < shown.length(); i++) {
            boolean endsLine = keepsLines && shown.charAt(i) == '\n';
            spaceDue &= !endsLine;
            write(shown.charAt(i), keepsAll || endsLine);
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

    /** Options have no boxes of their own, but count as blocks. */
    private static boolean isShown(Element element) {
        return Box.isDisplayed(element) || element.is("option") || element.is("optgroup");
    }

    /** In closed details or skipped contents, or in a shadow host that has no slot for it. */
    private static boolean isFolded(Node node) {
        if (node.parent() instanceof Element parent && Box.of(parent).skips()) {
            return true;
        }
        if (node.parent() instanceof Element host && host.shadowRoot() != null) {
            return Slots.slotOf(node) == null;
        }
        return node.parent() instanceof DetailsElement details
                && !details.hasAttribute("open")
                && !(node instanceof Element element && element.is("summary"));
    }

    private static int breaksAround(Element element) {
        String display = valueOf(element, "display");
        Style own = Box.styleOf(element);
        Style outer = element.parent() instanceof Element parent ? Box.styleOf(parent) : null;
        boolean isBlock = Names.hasWord("block flex flow-root grid list-item table table-row", display)
                || Names.hasWord("caption option", element.localName())
                || (own != null && (own.isOutOfFlow() || !own.get("float").equals("none")))
                || (outer != null && outer.isFlexOrGrid());
        return element.is("p") ? 2 : isBlock ? 1 : 0;
    }

    private static String valueOf(@Nullable Element element, String property) {
        Style style = element == null ? null : Box.styleOf(element);
        return style == null ? "" : style.get(property);
    }
}
