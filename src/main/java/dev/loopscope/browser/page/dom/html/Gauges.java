package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.forms.LabelElement;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import java.util.function.Function;

/** The numbers of <a href="https://html.spec.whatwg.org/#the-progress-element">progress</a> and meter elements. */
final class Gauges {
    private Gauges() {}

    static void declareProgress(Members<HtmlElement> members) {
        number(members, "value", Gauges::progress);
        number(members, "max", Gauges::goal);
        members.getter("labels", LabelElement::labelsOf)
                .getter("position", element -> element.hasAttribute("value") ? progress(element) / goal(element) : -1);
    }

    static void declareMeter(Members<HtmlElement> members) {
        number(members, "min", element -> read(element, "min", 0));
        number(members, "max", Gauges::top);
        number(members, "value", element -> within(element, "value", 0));
        number(members, "low", element -> within(element, "low", -Double.MAX_VALUE));
        number(
                members,
                "high",
                element ->
                        Math.max(within(element, "low", -Double.MAX_VALUE), within(element, "high", Double.MAX_VALUE)));
        number(
                members,
                "optimum",
                element -> within(element, "optimum", read(element, "min", 0) / 2 + top(element) / 2));
        members.getter("labels", LabelElement::labelsOf);
    }

    private static double goal(Element element) {
        return read(element, "max", 1) > 0 ? read(element, "max", 1) : 1;
    }

    private static double progress(Element element) {
        return Math.min(goal(element), Math.max(0, read(element, "value", 0)));
    }

    private static double top(Element element) {
        return Math.max(read(element, "min", 0), read(element, "max", 1));
    }

    private static double within(Element meter, String attribute, double whenAbsent) {
        return Math.min(top(meter), Math.max(read(meter, "min", 0), read(meter, attribute, whenAbsent)));
    }

    private static double read(Element element, String attribute, double whenAbsent) {
        return Reflect.number(element.attribute(attribute, ""), whenAbsent);
    }

    private static void number(Members<HtmlElement> members, String name, Function<Element, Double> read) {
        members.property(name, read::apply, (element, value) -> {
            double number = value.toNumber();
            if (!Double.isFinite(number)) {
                throw JsError.typeError("Failed to set the '" + name + "' property on '"
                        + element.hostClass().name() + "': The provided double value is non-finite.");
            }
            if (number > 0 || !name.equals("max") || !element.is("progress")) {
                element.setAttribute(name, JsValue.of(number).toText());
            }
        });
    }
}
