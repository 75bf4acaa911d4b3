package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.forms.FormControl;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.meter.Cost;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The properties for the <a href="https://html.spec.whatwg.org/#global-attributes">attributes of every HTML element</a>. */
public final class GlobalAttributes {
    private static final String UNTIL_FOUND = "until-found";

    private GlobalAttributes() {}

    static void declare(Members<HtmlElement> members) {
        members.with(Reflect.texts("title lang accessKey"))
                .with(Reflect.keyword("inputMode", "", "none text tel url email numeric decimal search"))
                .with(Reflect.keyword("enterKeyHint", "", "enter done go next previous search send"))
                .with(Reflect.keyword("virtualKeyboardPolicy", "", "auto manual"))
                .with(Reflect.keyword("dir", "", "ltr rtl auto"))
                .with(Reflect.flags("inert"))
                .property("hidden", GlobalAttributes::hidden, GlobalAttributes::setHidden)
                .with(switched("draggable", "true", "false", GlobalAttributes::isDraggable))
                .with(switched(
                        "spellcheck", "true", "false", element -> inherits(element, "spellcheck", "true", "false")))
                .with(switched("translate", "yes", "no", element -> inherits(element, "translate", "yes", "no")))
                .with(switched("autocorrect", "on", "off", GlobalAttributes::isCorrected))
                .property(
                        "writingSuggestions",
                        element -> Boolean.toString(inherits(element, "writingsuggestions", "true", "false")),
                        (element, value) -> element.setAttribute("writingsuggestions", value.toText()))
                .property(
                        "autocapitalize",
                        GlobalAttributes::capitalization,
                        (element, value) -> element.setAttribute("autocapitalize", value.toText()));
    }

    /** Script's nonce never reaches the attribute, where a style sheet could read it. */
    static <T extends Element> void declareNonce(Members<T> members) {
        members.property("nonce", element -> nonceOf(element).read(element), (element, value) -> nonceOf(element)
                .write(element, value.toText()));
    }

    private static Nonce nonceOf(Element element) {
        return element.companion("nonce", Nonce.class, Nonce::new);
    }

    private static Object hidden(Element element) {
        return UNTIL_FOUND.equalsIgnoreCase(element.attribute("hidden")) ? UNTIL_FOUND : element.hasAttribute("hidden");
    }

    private static void setHidden(Element element, JsValue value) {
        boolean untilFound = value.isString() && value.toText().equalsIgnoreCase(UNTIL_FOUND);
        element.setAttribute("hidden", untilFound ? UNTIL_FOUND : value.toBoolean() ? "" : null);
    }

    public static boolean isDraggable(Element element) {
        boolean byDefault = element.is("img") || element.isIn(ElementState.ANY_LINK);
        return Boolean.parseBoolean(Reflect.keyword(element, "draggable", Boolean.toString(byDefault), "true false"));
    }

    private static boolean isCorrected(Element element) {
        return !(element instanceof InputElement input && Names.hasWord("url email password", input.type()))
                && !ownOrForms(element, "autocorrect").equals("off");
    }

    private static String capitalization(Element element) {
        String hint = ownOrForms(element, "autocapitalize");
        return switch (hint) {
            case "", "none", "words", "characters" -> hint;
            case "off" -> "none";
            default -> "sentences";
        };
    }

    /** A control that lacks the attribute takes its form's. */
    private static String ownOrForms(Element element, String attribute) {
        Element form =
                element instanceof FormControl control && !element.hasAttribute(attribute) ? control.form() : null;
        return Names.lower((form != null ? form : element).attribute(attribute, ""));
    }

    /** A switch that is on unless the nearest element that sets it turns it off. */
    private static boolean inherits(Element element, String attribute, String on, String off) {
        for (Element holder = element; holder != null; holder = holder.parentElement()) {
            element.meter().chargeStep(Cost.DOM_VISIT);
            String value = holder.attribute(attribute);
            if (value != null && (value.isEmpty() || value.equalsIgnoreCase(on) || value.equalsIgnoreCase(off))) {
                return !value.equalsIgnoreCase(off);
            }
        }
        return true;
    }

    /** A boolean whose attribute is one of two words. */
    private static Consumer<Members<HtmlElement>> switched(
            String name, String on, String off, Predicate<HtmlElement> isOn) {
        return members -> members.property(
                name, isOn::test, (element, value) -> element.setAttribute(name, value.toBoolean() ? on : off));
    }

    /** What script set holds until the attribute changes. */
    private static final class Nonce {
        private @Nullable String set;
        private String attributeThen = "";

        String read(Element element) {
            String attribute = element.attribute("nonce", "");
            return set != null && attribute.equals(attributeThen) ? set : attribute;
        }

        void write(Element element, String value) {
            set = value;
            attributeThen = element.attribute("nonce", "");
        }
    }
}
