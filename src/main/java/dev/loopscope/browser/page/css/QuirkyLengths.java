package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.css.syntax.Statement;
import dev.loopscope.browser.page.dom.Names;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** In quirks mode some properties take <a href="https://quirks.spec.whatwg.org/#the-unitless-length-quirk">a number for pixels</a>. */
public final class QuirkyLengths {
    private static final Set<String> PROPERTIES = Set.copyOf(Names.words("""
            width height min-width min-height max-width max-height top right bottom left font-size text-indent
            letter-spacing word-spacing vertical-align border-spacing border-width border-top-width border-right-width
            border-bottom-width border-left-width margin margin-top margin-right margin-bottom margin-left
            padding padding-top padding-right padding-bottom padding-left"""));

    private static final Pattern BARE_NUMBER = Pattern.compile("(?<!\\S)[+-]?(?:\\d++(?:\\.\\d++)?|\\.\\d++)(?!\\S)");

    private QuirkyLengths() {}

    public static List<? extends Statement> withUnits(List<? extends Statement> statements, boolean inQuirksMode) {
        return !inQuirksMode
                ? statements
                : statements.stream()
                        .map(statement -> statement instanceof Statement.Declaration given
                                ? new Statement.Declaration(
                                        given.name(),
                                        withUnits(Properties.canonical(given.name()), given.value()),
                                        given.important())
                                : statement)
                        .toList();
    }

    static String withUnits(String name, String value) {
        return PROPERTIES.contains(name) && value.indexOf('(') < 0
                ? BARE_NUMBER.matcher(value).replaceAll("$0px")
                : value;
    }
}
