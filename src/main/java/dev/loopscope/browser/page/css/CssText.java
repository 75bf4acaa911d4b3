package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Kind;
import java.util.ArrayList;
import java.util.List;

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
}
