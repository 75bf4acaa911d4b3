package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.Unsupported;
import java.util.List;

/** <a href="https://html.spec.whatwg.org/#the-textarea-element">textarea</a>. */
@Touches(Touch.PAGE)
public final class TextAreaElement extends TextControl {
    public static final HostClass<TextAreaElement> CLASS =
            Elements.type("TextArea", TextAreaElement.class, members -> members.with(TextControl::declareText)
                    .with(Reflect.counts("rows", 1, 2))
                    .with(Reflect.counts("cols", 1, 20))
                    .with(Reflect.texts("wrap"))
                    .getter("type", area -> "textarea")
                    .getter("textLength", area -> area.value().length())
                    .property("defaultValue", Node::childText, (area, value) -> area.setTextContent(value.toText())));

    public TextAreaElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    @Override
    public boolean takesText() {
        return true;
    }

    @Override
    String defaultValue() {
        return childText();
    }

    @Override
    String sanitize(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    @Override
    List<String> submittedValues() {
        if ("hard".equalsIgnoreCase(attribute("wrap")) && !value().isEmpty()) {
            Unsupported.note(scope(), "the line breaks that wrap=\"hard\" adds to a form's data");
        }
        return super.submittedValues();
    }
}
