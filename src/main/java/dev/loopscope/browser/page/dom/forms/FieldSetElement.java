package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.collections.HtmlCollection;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-fieldset-element">fieldset</a>. */
@Touches(Touch.PAGE)
public final class FieldSetElement extends FormControl {
    public static final HostClass<FieldSetElement> CLASS =
            Elements.type("FieldSet", FieldSetElement.class, members -> members.with(FormControl::declareListed)
                    .with(Reflect.flags("disabled"))
                    .getter("type", set -> "fieldset")
                    .getter("elements", set -> HtmlCollection.of(set, "elements", FormControl::isControl)));

    public FieldSetElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    @Override
    public boolean isIn(ElementState state) {
        return switch (state) {
            case VALID, INVALID ->
                (find(FormControl.class, FormControl::isInvalid) == null) == (state == ElementState.VALID);
            default -> super.isIn(state);
        };
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        if (attribute.qualified().equals("disabled")) {
            findAll(AutonomousElement.class, any -> true).forEach(AutonomousElement::announceChanges);
        }
    }

    /** Controls in its first legend stay enabled. */
    boolean disables(Element descendant) {
        if (!hasAttribute("disabled")) {
            return false;
        }
        Element legend = firstElementChild();
        while (legend != null && !legend.is("legend")) {
            meter().chargeStep(Cost.DOM_VISIT);
            legend = legend.nextElementSibling();
        }
        return legend == null || !legend.contains(descendant);
    }

    @Override
    boolean willValidate() {
        return false;
    }
}
