package dev.loopscope.browser.page.selection;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.js.meter.Cost;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How a node takes part in text, as far as a caret cares. Styles must be up to date. */
public final class TextRole {
    private static final Set<String> ATOMS = Set.of(
            "audio",
            "canvas",
            "embed",
            "hr",
            "iframe",
            "img",
            "input",
            "meter",
            "object",
            "progress",
            "select",
            "svg",
            "textarea",
            "video");

    private static final Pattern WORD_START = Pattern.compile("(?<![\\p{L}\\p{N}'_])\\p{Ll}");

    private TextRole() {}

    /** The outermost element of the editable part that the node is in; null if it is not editable. */
    public static @Nullable Element editingHostOf(Node node) {
        Element host = null;
        for (Element above = elementOf(node); above != null; above = above.parentElement()) {
            node.meter().chargeStep(Cost.DOM_VISIT);
            String editable = above instanceof HtmlElement html ? html.contentEditable() : "inherit";
            if (editable.equals("false")) {
                break;
            }
            host = editable.equals("inherit") ? host : above;
        }
        return host;
    }

    /** The node, or else the element that it is in. */
    public static @Nullable Element elementOf(Node node) {
        return node instanceof Element element ? element : node.parentElement();
    }

    /** It starts and ends lines. So does an inline element that opens with a block. */
    public static boolean isBlock(Node node) {
        for (Node inner = node; inner instanceof Element element; inner = element.firstElementChild()) {
            String display = valueOf(element, "display");
            if (!display.equals("inline") && !display.equals("contents")) {
                return Box.isDisplayed(element) && !display.startsWith("inline") && !element.is("br");
            } else if (isAtom(element)) {
                break;
            }
        }
        return false;
    }

    /** A caret passes it in one step, and cannot enter it. */
    public static boolean isAtom(Node node) {
        return node instanceof Element element
                && (ATOMS.contains(element.localName())
                        || (element instanceof HtmlElement html
                                && html.contentEditable().equals("false")
                                && html.isInEditableParent()));
    }

    public static boolean keepsSpaces(Node node) {
        Element element = elementOf(node);
        return element != null
                && (Names.hasWord("pre pre-wrap break-spaces", valueOf(element, "white-space"))
                        || isPlainText(element));
    }

    public static boolean keepsNewlines(Node node) {
        return keepsSpaces(node) || valueOf(elementOf(node), "white-space").equals("pre-line");
    }

    /** By the nearest {@code user-select}, which cannot keep the user from what is editable. */
    static boolean isSelectable(@Nullable Element element) {
        for (Element above = element; above != null; above = Box.containerOf(above)) {
            String given = valueOf(above, "user-select");
            if (Names.hasWord("text all none", given)) {
                return !given.equals("none") || (element instanceof HtmlElement html && html.isContentEditable());
            }
        }
        return true;
    }

    /** It is in an editable part that takes no markup. */
    public static boolean isPlainText(Node node) {
        return editingHostOf(node) instanceof HtmlElement host
                && host.contentEditable().equals("plaintext-only");
    }

    /** The text as the element's {@code text-transform} shows it after that character. */
    public static String transformed(@Nullable Element element, String text, char previous) {
        return switch (valueOf(element, "text-transform")) {
            case "uppercase" -> text.toUpperCase(Locale.ROOT);
            case "lowercase" -> text.toLowerCase(Locale.ROOT);
            case "capitalize" ->
                WORD_START
                        .matcher(previous + text)
                        .replaceAll(letter -> letter.start() == 0
                                ? letter.group()
                                : letter.group().toUpperCase(Locale.ROOT))
                        .substring(1);
            default -> text;
        };
    }

    public static String valueOf(@Nullable Element element, String property) {
        Style style = element == null ? null : Box.styleOf(element);
        return style == null ? "" : style.get(property);
    }
}
