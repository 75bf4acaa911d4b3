package dev.loopscope.browser.page.dom.markup;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.web.Approximated;

/** The {@code parsererror} element that Chromium puts into XML that is not well formed. */
final class ParserError {
    private static final String STYLE =
            "display: block; white-space: pre; border: 2px solid #c77; padding: 0 1em 0 1em;"
                    + " margin: 1em; background-color: #fdd; color: black";

    private ParserError() {}

    static void addTo(Document document, String fault) {
        Node holder = holderIn(document);
        Element error = document.createElement("parsererror");
        error.setAttribute("style", STYLE);
        add(error, "h3").setTextContent("This page contains the following errors:");
        Element details = add(error, "div");
        details.setAttribute("style", "font-family:monospace;font-size:12px");
        Tree.append(details, new Wording(document, fault + "\n"));
        add(error, "h3").setTextContent("Below is a rendering of the page up to the first error.");
        Tree.insert(holder, error, holder.firstChild());
    }

    /** SVG cannot show the element, so it moves into a page that can. */
    private static Node holderIn(Document document) {
        Element root = document.documentElement();
        if (root != null && !Names.SVG.equals(root.name().namespace())) {
            return root;
        }
        Element html = document.createElement("html");
        if (root != null) {
            add(add(html, "head"), "style")
                    .setTextContent("html, body { height: 100% } parsererror + svg { width: 100%; height: 100% }");
        }
        Element body = add(html, "body");
        if (root != null) {
            Tree.append(body, root);
        }
        Tree.append(document, html);
        return body;
    }

    private static Element add(Element parent, String tag) {
        Element child = parent.document().createElement(tag);
        Tree.append(parent, child);
        return child;
    }

    /** Most code only looks for the element, so its words are reported when they are read. */
    private static final class Wording extends Text {
        Wording(Document document, String text) {
            super(document, text);
        }

        @Override
        public String data() {
            Approximated.note(
                    scope(),
                    "The program reads the text of a parsererror. Chromium words the fault differently, and may place it in another column.",
                    "If the words matter, check them in a browser.");
            return super.data();
        }
    }
}
