package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.DocumentFragment;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;

/** <a href="https://html.spec.whatwg.org/#the-template-element">template</a>: its content lives in a document where nothing runs. */
@Touches(Touch.PAGE)
final class TemplateElement extends HtmlElement {
    static final HostClass<TemplateElement> CLASS = Elements.type(
            "Template", TemplateElement.class, members -> members.getter("content", TemplateElement::content));

    private final Node content;

    TemplateElement(Document document, Name name) {
        super(document, name, CLASS);
        content = new DocumentFragment(document.inert(), this);
    }

    @Override
    public Node content() {
        return content;
    }
}
