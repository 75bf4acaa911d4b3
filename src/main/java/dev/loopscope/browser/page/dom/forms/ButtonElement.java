package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.overlays.Invokers;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.Event;
import java.util.List;

/** <a href="https://html.spec.whatwg.org/#the-button-element">button</a>. */
@Touches(Touch.PAGE)
public final class ButtonElement extends FormControl {
    private static final String TYPES = "submit reset button";

    public static final HostClass<ButtonElement> CLASS =
            Elements.type("Button", ButtonElement.class, members -> members.with(FormControl::declare)
                    .with(Reflect.texts("value"))
                    .with(FormControl::declareSubmitter)
                    .with(Invokers::declarePopoverTarget)
                    .with(Invokers::declareCommand)
                    .property(
                            "type",
                            ButtonElement::type,
                            (button, value) -> button.setAttribute("type", value.toText())));

    public ButtonElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    @Override
    public boolean submits() {
        return type().equals("submit");
    }

    @Override
    protected Activation activationFor(Event event) {
        return buttonActivation(type(), event);
    }

    @Override
    boolean willValidate() {
        return submits() && super.willValidate();
    }

    @Override
    List<String> submittedValues() {
        return submits() ? List.of(attribute("value", "")) : List.of();
    }

    private String type() {
        return Reflect.keyword(
                this, "type", hasAttribute("command") || hasAttribute("commandfor") ? "button" : "submit", TYPES);
    }
}
