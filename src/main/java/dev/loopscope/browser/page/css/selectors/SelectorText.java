package dev.loopscope.browser.page.css.selectors;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Escapes;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.dom.Names;
import java.util.List;
import java.util.stream.Collectors;

/** <a href="https://drafts.csswg.org/cssom/#serializing-selectors">Writes valid selectors</a> in their canonical form. */
public final class SelectorText {
    private SelectorText() {}

    public static String of(String selectors, Nesting nesting) {
        return ComponentValue.split(ComponentValue.parse(selectors), ',').stream()
                .map(one ->
                        (nesting.parent() != null && SelectorParser.isRelative(one, nesting) ? "& " : "") + write(one))
                .collect(Collectors.joining(", "));
    }

    private static String write(List<ComponentValue> values) {
        StringBuilder text = new StringBuilder();
        ComponentValue before = ComponentValue.END;
        for (Cursor in = new Cursor(values); !in.atEnd(); ) {
            ComponentValue value = in.next();
            boolean apart = value.isAfterSpace()
                    || before.is(',')
                    || SelectorParser.isCombinator(value)
                    || SelectorParser.isCombinator(before);
            text.append(apart && before != ComponentValue.END && !value.is(',') ? " " : "");
            boolean isImplied = value.is('*')
                    && !in.atEnd()
                    && !in.peek().isAfterSpace()
                    && ".#:[".contains(in.peek().text().substring(0, 1));
            text.append(
                    value.is(':')
                                    && !before.is(':')
                                    && SelectorParser.hasOneColonForm(in.peek().keyword())
                            ? ":"
                            : "");
            text.append(isImplied ? "" : simple(value, before));
            before = value;
        }
        return text.toString();
    }

    private static String simple(ComponentValue value, ComponentValue before) {
        return switch (value.kind()) {
            case IDENT -> Escapes.identifier(before.is('.') ? value.value() : value.name());
            case HASH -> "#" + Escapes.identifier(value.value());
            case BLOCK -> attribute(value.children());
            case FUNCTION -> value.name() + "(" + arguments(value) + ")";
            default -> value.text();
        };
    }

    private static String arguments(ComponentValue function) {
        List<ComponentValue> given = function.children();
        if (!function.name().startsWith("nth-")) {
            return Names.hasWord("part lang state highlight", function.name())
                    ? ComponentValue.textOf(given)
                    : write(given);
        }
        List<ComponentValue> formula =
                given.stream().takeWhile(value -> !value.is("of")).toList();
        Nth nth = Nth.parse(ComponentValue.textOf(formula), false, false, null);
        return (nth == null ? "" : nth.formula())
                + (formula.size() < given.size()
                        ? " of " + write(given.subList(formula.size() + 1, given.size()))
                        : "");
    }

    private static String attribute(List<ComponentValue> parts) {
        StringBuilder text = new StringBuilder("[");
        for (Cursor in = new Cursor(parts); !in.atEnd(); ) {
            ComponentValue part = in.next();
            text.append(part.kind() == Kind.IDENT ? Escapes.identifier(part.name()) : part.text());
            if (part.is('=')) {
                text.append(Escapes.string(in.next().value())).append(in.atEnd() ? "" : " ");
            }
        }
        return text.append(']').toString();
    }
}
