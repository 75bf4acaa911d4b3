package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.css.cascade.Styles;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.DocumentFragment;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.markup.Markup;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.DomException;

/** <a href="https://html.spec.whatwg.org/#the-innertext-idl-attribute">innerText</a>, the text as it is shown. Reading it forces layout. */
final class InnerText {

    private InnerText() {}

    static String of(Element element) {
        if (!element.isConnected() || !element.document().isPage()) {
            return element.textContent();
        }
        PageView.of(element.scope()).force("innerText", true);
        return Box.isDisplayed(element) ? ShownText.of(element) : Styles.isFolded(element) ? "" : element.textContent();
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
}
