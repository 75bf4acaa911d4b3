package dev.loopscope.browser.page.dom.members;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.collections.TokenList;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.web.url.Url;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Declares properties that <a href="https://html.spec.whatwg.org/#reflect">reflect</a> attributes.
 *
 * <p>Names are separated by spaces. Each attribute is its property in lower case, unless given as in {@code htmlFor=for}.
 */
public final class Reflect {
    private static final Pattern LEADING_INTEGER = Pattern.compile("\\s*([-+]?\\d{1,9})(?!\\d)");

    private static final Pattern DECIMAL = Pattern.compile("-?(?:\\d*+\\.\\d++|\\d++)(?:[eE][-+]?\\d++)?");

    private Reflect() {}

    public static <T extends Element> Consumer<Members<T>> texts(String names) {
        return each(names, (element, name) -> element.attribute(name, ""), JsValue::toText);
    }

    public static <T extends Element> Consumer<Members<T>> optionalTexts(String names) {
        return each(names, Element::attribute, value -> value.isNullish() ? null : value.toText());
    }

    public static <T extends Element> Consumer<Members<T>> flags(String names) {
        return each(names, Element::hasAttribute, value -> value.toBoolean() ? "" : null);
    }

    public static <T extends Element> Consumer<Members<T>> integers(String names, int whenAbsent) {
        return each(
                names,
                (element, name) -> integer(element, name, whenAbsent),
                value -> Integer.toString(value.toInt32()));
    }

    public static <T extends Element> Consumer<Members<T>> urls(String names) {
        return each(names, Reflect::url, JsValue::toText);
    }

    /** An attribute that is one of some keywords. */
    public static <T extends Element> Consumer<Members<T>> keyword(String names, String whenOther, String keywords) {
        return each(names, (element, name) -> keyword(element, name, whenOther, keywords), JsValue::toText);
    }

    public static <T extends Element> Consumer<Members<T>> tokens(String property, String attribute) {
        return members -> members.property(
                property,
                element -> element.companion(property, TokenList.class, () -> new TokenList(element, attribute)),
                (element, value) -> element.setAttribute(attribute, value.toText()));
    }

    public static String keyword(Element element, String attribute, String whenOther, String keywords) {
        String value = Names.lower(element.attribute(attribute, ""));
        return value.indexOf(' ') < 0 && Names.hasWord(keywords, value) ? value : whenOther;
    }

    public static int integer(Element element, String attribute, int whenAbsent) {
        String value = element.attribute(attribute);
        Matcher digits = value == null ? null : LEADING_INTEGER.matcher(value);
        return digits != null && digits.lookingAt() ? Integer.parseInt(digits.group(1)) : whenAbsent;
    }

    public static double number(String text, double whenInvalid) {
        double number = DECIMAL.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
        return Double.isFinite(number) ? number : whenInvalid;
    }

    /** The attribute as an absolute address; as it is if it is none; empty if it is absent. */
    public static String url(Element element, String attribute) {
        String value = element.attribute(attribute);
        return value == null ? "" : Objects.requireNonNullElse(resolve(value, baseUrl(element.document())), value);
    }

    /** What a document's relative addresses are resolved against. */
    public static String baseUrl(Document document) {
        String own = document.scope().url();
        Element head = document.head();
        Element base = head == null
                ? null
                : head.find(Element.class, element -> element.is("base") && element.hasAttribute("href"));
        return base == null ? own : Objects.requireNonNullElse(resolve(base.attribute("href", ""), own), own);
    }

    /** The conversion of {@code innerHTML}, {@code value} and the like. */
    public static String nullAsEmpty(JsValue value) {
        return value.isNull() ? "" : value.toText();
    }

    private static @Nullable String resolve(String address, String base) {
        Url url = Url.parse(address, Url.parse(base));
        return url == null ? null : url.href();
    }

    private static <T extends Element> Consumer<Members<T>> each(
            String names,
            BiFunction<Element, String, @Nullable Object> read,
            Function<JsValue, @Nullable String> convert) {
        return members -> {
            for (String entry : Names.words(names)) {
                int equals = entry.indexOf('=');
                String attribute = equals < 0 ? Names.lower(entry) : entry.substring(equals + 1);
                members.property(
                        equals < 0 ? entry : entry.substring(0, equals),
                        element -> read.apply(element, attribute),
                        (element, value) -> element.setAttribute(attribute, convert.apply(value)));
            }
        };
    }
}
