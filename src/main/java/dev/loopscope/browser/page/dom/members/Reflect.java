package dev.loopscope.browser.page.dom.members;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.collections.TokenList;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.web.DomException;
import dev.loopscope.web.url.Url;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Declares properties that <a href="https://html.spec.whatwg.org/#reflect">reflect</a> attributes.
 *
 * <p>Names are separated by spaces. Each attribute is its property in lower case, unless given as in {@code htmlFor=for}.
 */
public final class Reflect {
    private static final Pattern LEADING_INTEGER = Pattern.compile("[ \\t\\n\\f\\r]*+([-+]?)0*(\\d++)");

    private static final Pattern DECIMAL = Pattern.compile("-?(?:\\d*+\\.\\d++|\\d++)(?:[eE][-+]?\\d++)?");

    private static final String REFERRER_POLICIES = "no-referrer no-referrer-when-downgrade same-origin origin"
            + " strict-origin origin-when-cross-origin strict-origin-when-cross-origin unsafe-url";

    private Reflect() {}

    public static <T extends Element> Consumer<Members<T>> texts(String names) {
        return each(names, (element, name) -> element.attribute(name, ""), JsValue::toText);
    }

    public static <T extends Element> Consumer<Members<T>> optionalTexts(String names) {
        return each(names, Element::attribute, value -> value.isNullish() ? null : value.toText());
    }

    /** Texts that null empties. */
    public static <T extends Element> Consumer<Members<T>> emptiable(String names) {
        return each(names, (element, name) -> element.attribute(name, ""), Reflect::nullAsEmpty);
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

    /** Whole numbers from {@code least} up. Any other gives way to the default. */
    public static <T extends Element> Consumer<Members<T>> counts(String names, int least, int whenAbsent) {
        IntUnaryOperator checked = value -> value < least ? whenAbsent : value;
        return each(
                names,
                (element, name) -> checked.applyAsInt(integer(element, name, whenAbsent)),
                value -> Integer.toString(checked.applyAsInt(value.toInt32())));
    }

    /** How many columns or rows something spans: 1 by default, and read as no less and no more than these. */
    public static <T extends Element> Consumer<Members<T>> span(String names, int least, int most) {
        return each(
                names,
                (element, name) -> {
                    double span = leadingInteger(element.attribute(name));
                    return span >= 0 ? (int) Math.max(least, Math.min(most, span)) : 1;
                },
                value -> Integer.toString(value.toInt32() < 0 ? 1 : value.toInt32()));
    }

    /** A length that is -1 when there is no limit, and cannot be set below 0. */
    public static <T extends Element> Consumer<Members<T>> limit(String name) {
        String attribute = Names.lower(name);
        return members ->
                members.property(name, element -> Math.max(-1, integer(element, attribute, -1)), (element, value) -> {
                    int length = value.toInt32();
                    if (length < 0) {
                        throw DomException.of(
                                "IndexSizeError",
                                failure(element, name) + "The value provided (" + length + ") is not positive or 0.");
                    }
                    element.setAttribute(attribute, Integer.toString(length));
                });
    }

    public static <T extends Element> Consumer<Members<T>> urls(String names) {
        return each(names, Reflect::url, JsValue::toText);
    }

    /** An attribute that is one of some keywords. */
    public static <T extends Element> Consumer<Members<T>> keyword(String names, String whenOther, String keywords) {
        return each(names, (element, name) -> keyword(element, name, whenOther, keywords), JsValue::toText);
    }

    /** As above, for one whose absence means something else than a value that is no keyword. */
    public static <T extends Element> Consumer<Members<T>> keyword(
            String names, String whenAbsent, String whenOther, String keywords) {
        return each(
                names,
                (element, name) ->
                        element.hasAttribute(name) ? keyword(element, name, whenOther, keywords) : whenAbsent,
                JsValue::toText);
    }

    public static <T extends Element> Consumer<Members<T>> referrerPolicy() {
        return keyword("referrerPolicy", "", REFERRER_POLICIES);
    }

    public static <T extends Element> Consumer<Members<T>> crossOrigin() {
        return each(
                "crossOrigin",
                (element, name) ->
                        element.hasAttribute(name) ? keyword(element, name, "anonymous", "use-credentials") : null,
                value -> value.isNullish() ? null : value.toText());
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
        double value = leadingInteger(element.attribute(attribute));
        return value == (int) value ? (int) value : whenAbsent;
    }

    /** How the message of a setter's error starts. */
    public static String failure(Element element, String property) {
        return "Failed to set the '" + property + "' property on '"
                + element.hostClass().name() + "': ";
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
        String own = document.isPage() ? document.scope().fallbackBaseUrl() : document.url();
        Element base = document.baseElement();
        return base == null ? own : Objects.requireNonNullElse(resolve(base.attribute("href", ""), own), own);
    }

    /** The conversion of {@code innerHTML}, {@code value} and the like. */
    public static String nullAsEmpty(JsValue value) {
        return value.isNull() ? "" : value.toText();
    }

    /** NaN if the text does not start with one. */
    private static double leadingInteger(@Nullable String text) {
        Matcher digits = text == null ? null : LEADING_INTEGER.matcher(text);
        return digits != null && digits.lookingAt()
                ? Double.parseDouble(digits.group(1) + digits.group(2))
                : Double.NaN;
    }

    public static @Nullable String resolve(String address, String base) {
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
