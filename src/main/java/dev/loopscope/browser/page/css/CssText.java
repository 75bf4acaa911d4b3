package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Escapes;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** For code that wants the parts of a value as text. */
public final class CssText {
    private CssText() {}

    /** The pieces between those delimiters, outside brackets and strings, without empty ones. A space stands for any white space. */
    public static List<String> split(String text, String separators) {
        List<ComponentValue> values = ComponentValue.parse(text);
        boolean atSpaces = separators.contains(" ");
        List<String> pieces = new ArrayList<>();
        int from = 0;
        for (int i = 0; i <= values.size(); i++) {
            boolean isSeparator = i == values.size()
                    || (values.get(i).kind() == Kind.DELIMITER
                            && separators.contains(values.get(i).value()));
            if (isSeparator || (atSpaces && values.get(i).isAfterSpace())) {
                if (from < i) {
                    pieces.add(ComponentValue.textOf(values.subList(from, i)));
                }
                from = isSeparator ? i + 1 : i;
            }
        }
        return pieces;
    }

    /** The text, with each value replaced by what the function gives for it. Where that is null, it looks inside. */
    public static String rewrite(String text, Function<ComponentValue, @Nullable String> replacement) {
        StringBuilder result = new StringBuilder();
        int copied = rewrite(text, ComponentValue.parse(text), 0, replacement, result);
        return result.append(text, copied, text.length()).toString();
    }

    private static int rewrite(
            String text,
            List<ComponentValue> values,
            int from,
            Function<ComponentValue, @Nullable String> replacement,
            StringBuilder result) {
        int copied = from;
        for (ComponentValue value : values) {
            String replaced = replacement.apply(value);
            if (replaced == null) {
                copied = rewrite(text, value.children(), copied, replacement, result);
            } else {
                result.append(text, copied, value.start()).append(replaced);
                copied = value.end();
            }
        }
        return copied;
    }

    /** The text with each {@code url()} made absolute, but for those that name an element of the page. */
    public static String withAddressesFrom(Url base, String text) {
        return !text.contains("url(")
                ? text
                : rewrite(text, value -> {
                    String address = value.kind() == Kind.URL
                            ? value.value()
                            : value.isFunction("url")
                                    ? new Cursor(value.children()).next().value()
                                    : "";
                    Url url = address.isEmpty() || address.startsWith("#") || address.startsWith("data:")
                            ? null
                            : base.resolve(address);
                    return url == null ? null : "url(" + Escapes.string(url.href()) + ")";
                });
    }
}
