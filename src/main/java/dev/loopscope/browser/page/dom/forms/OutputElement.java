package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-output-element">output</a>. */
@Touches(Touch.PAGE)
public final class OutputElement extends FormControl {
    public static final HostClass<OutputElement> CLASS =
            Elements.type("Output", OutputElement.class, members -> members.with(FormControl::declareListed)
                    .getter("labels", LabelElement::labelsOf)
                    .with(Reflect.tokens("htmlFor", "for"))
                    .getter("type", output -> "output")
                    .property(
                            "defaultValue",
                            OutputElement::defaultValue,
                            (output, value) -> output.setDefault(value.toText()))
                    .property("value", Node::textContent, (output, value) -> {
                        output.original = output.defaultValue();
                        output.setTextContent(value.toText());
                    }));

    private @Nullable String original;

    public OutputElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    @Override
    public boolean isIn(ElementState state) {
        return state != ElementState.ENABLED && state != ElementState.DISABLED && super.isIn(state);
    }

    @Override
    boolean willValidate() {
        return false;
    }

    @Override
    void reset() {
        setTextContent(defaultValue());
        original = null;
    }

    private String defaultValue() {
        return original != null ? original : textContent();
    }

    private void setDefault(String text) {
        if (original == null) {
            setTextContent(text);
        } else {
            original = text;
        }
    }
}
