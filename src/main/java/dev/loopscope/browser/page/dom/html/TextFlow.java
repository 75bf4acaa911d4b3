package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.js.meter.Cost;
import org.jspecify.annotations.Nullable;

/** How an element sits among the lines of text around it. Styles must be up to date. */
enum TextFlow {
    /** It is not displayed. */
    NONE,
    INLINE,
    /** One piece of a line, with any lines of its own inside. */
    ATOM,
    /** It ends the line before it and the last one in it. */
    BLOCK,
    /** It floats or is positioned, so the line goes on around it. */
    APART;

    private static final String REPLACED =
            "audio canvas embed iframe img input meter progress select svg textarea video";

    /** Options have no boxes of their own, but count as blocks. So does a text of SVG. */
    static TextFlow of(Element element) {
        Style style = Box.styleOf(element);
        if (element.is("option") || element.is("optgroup")) {
            return BLOCK;
        } else if (style == null || !Box.isDisplayed(element)) {
            return NONE;
        }
        String display = style.get("display");
        Style outer = element.parent() instanceof Element parent ? Box.styleOf(parent) : null;
        if (display.equals("contents") || element.is("br")) {
            return INLINE;
        } else if (style.isOutOfFlow() || !style.get("float").equals("none")) {
            return APART;
        } else if (!(display.startsWith("inline") || display.startsWith("ruby") || display.equals("math"))
                || (outer != null && outer.isFlexOrGrid())
                || (element instanceof SvgElement && element.localName().equals("text"))) {
            return BLOCK;
        }
        return display.startsWith("inline-") || Names.hasWord(REPLACED, element.localName()) ? ATOM : INLINE;
    }

    /** True if something on the line keeps a space at that edge of an inline element from collapsing. */
    static boolean keepsSpaceBeside(Element inline, boolean after) {
        for (Node node = beside(inline, after); node != null; node = beside(node, after)) {
            node.meter().chargeStep(Cost.DOM_VISIT);
            if (node instanceof Text text
                    && !(after ? text.data().isBlank() : text.data().isEmpty())) {
                return after || !Names.isSpace(text.data().charAt(text.data().length() - 1));
            } else if (node instanceof Element element
                    && (element.is("br") || of(element) == ATOM || of(element) == BLOCK)) {
                return of(element) == ATOM;
            }
        }
        return false;
    }

    /** The next leaf of the line that way; null at the edge of its block. */
    private static @Nullable Node beside(Node from, boolean after) {
        Node node = from;
        while ((after ? node.nextSibling() : node.previousSibling()) == null) {
            if (!(node.parent() instanceof Element parent) || of(parent) != INLINE) {
                return null;
            }
            node = parent;
        }
        Node leaf = after ? node.nextSibling() : node.previousSibling();
        while (leaf instanceof Element element && element.firstChild() != null && of(element) == INLINE) {
            leaf = after ? element.firstChild() : element.lastChild();
        }
        return leaf;
    }
}
