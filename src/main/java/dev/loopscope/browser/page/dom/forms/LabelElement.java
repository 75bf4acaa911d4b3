package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Cached;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.collections.NodeList;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.input.Clicks;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.Event;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-label-element">label</a>: a click on it focuses and clicks its control. */
@Touches(Touch.PAGE)
public final class LabelElement extends HtmlElement {
    public static final HostClass<LabelElement> CLASS =
            Elements.type("Label", LabelElement.class, members -> members.with(Reflect.texts("htmlFor=for"))
                    .getter("control", LabelElement::control)
                    .getter("form", label -> label.control() instanceof FormControl control ? control.form() : null));

    private boolean forwarding;

    public LabelElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    public static NodeList labelsOf(Element control) {
        return control.companion(
                "labels",
                NodeList.class,
                () -> new NodeList(new Cached<>(control.forest(), () -> control.root()
                        .findAll(LabelElement.class, label -> label.control() == control))));
    }

    public @Nullable Element control() {
        String id = attribute("for");
        Element target = id == null ? find(Element.class, LabelElement::isLabelable) : root().elementById(id);
        return target != null && isLabelable(target) ? target : null;
    }

    @Override
    protected @Nullable Activation activationFor(Event event) {
        Element control = control();
        return control == null
                        || forwarding
                        || comesThrough(
                                event,
                                inner -> inner == control
                                        || Names.hasWord(
                                                "button details input label select textarea", inner.localName()))
                ? null
                : () -> forward(control, event);
    }

    private void forward(Element control, Event cause) {
        if (control.isIn(ElementState.DISABLED)) {
            return;
        }
        forwarding = true;
        try {
            Focus.of(scope()).request(control);
            Clicks.forward(control, cause);
        } finally {
            forwarding = false;
        }
    }

    static boolean isLabelable(Element element) {
        return element instanceof InputElement input
                ? !input.type().equals("hidden")
                : Names.hasWord("button select textarea output meter progress", element.localName())
                        || (element instanceof AutonomousElement custom && custom.isListed());
    }
}
