package dev.loopscope.browser.page.css.values;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the notation of a {@link Grammar}, as {@code grammars.txt} describes it. */
public final class GrammarParser {
    private final Cursor in;
    private final Function<String, @Nullable Grammar> named;

    private GrammarParser(List<ComponentValue> notation, Function<String, @Nullable Grammar> named) {
        this.in = new Cursor(notation);
        this.named = named;
    }

    /** The function gives the grammars of {@code <name>} and {@code <'name'>}, but for the basic types. */
    public static Grammar parse(String notation, Function<String, @Nullable Grammar> named) {
        return new GrammarParser(ComponentValue.parse(notation), named).options();
    }

    /** The {@code syntax} of a registered custom property; null if it is bad. */
    public static @Nullable Grammar ofSyntax(String syntax, Function<String, @Nullable Grammar> named) {
        List<Grammar> options = new ArrayList<>();
        for (List<ComponentValue> option : ComponentValue.split(ComponentValue.parse(syntax), '|')) {
            Cursor in = new Cursor(option);
            boolean isType = in.take('<');
            String name = in.next().keyword();
            Grammar one = !isType ? Grammar.keywords(Map.of(name, name)) : in.take('>') ? type(name, named) : null;
            boolean withCommas = in.take('#');
            boolean repeats = withCommas || in.take('+');
            if (one == null || name.isEmpty() || !in.atEnd()) {
                return null;
            }
            options.add(repeats ? Grammar.repeated(one, 1, Integer.MAX_VALUE, withCommas) : one);
        }
        return Grammar.oneOf(options);
    }

    private Grammar options() {
        Map<String, String> keywords = new HashMap<>();
        List<Grammar> options = new ArrayList<>();
        do {
            int length = in.peek(1).is('=') ? 3 : 1;
            boolean isAlone = in.peek(length).kind() == Kind.END
                    || (in.peek(length).is('|') && !in.peek(length + 1).is('|'));
            if (in.peek().kind() == Kind.IDENT && isAlone) {
                keywords.putAll(keyword(in.next()));
            } else {
                options.add(anyOrder('|'));
            }
        } while (in.take('|'));
        if (!keywords.isEmpty()) {
            options.add(0, Grammar.keywords(keywords));
        }
        return options.size() == 1 ? options.get(0) : Grammar.oneOf(options);
    }

    private Grammar anyOrder(char sign) {
        List<Grammar> parts = new ArrayList<>();
        do {
            parts.add(sign == '|' ? anyOrder('&') : sequence());
        } while (in.peek(1).is(sign) && in.take(sign) && in.take(sign));
        return parts.size() == 1 ? parts.get(0) : Grammar.anyOrder(parts, sign == '&');
    }

    private Grammar sequence() {
        List<Grammar> parts = new ArrayList<>();
        while (!in.atEnd() && !in.peek().is('|') && !in.peek().is('&')) {
            parts.add(multiplied(term()));
        }
        return parts.size() == 1 ? parts.get(0) : Grammar.sequence(parts);
    }

    private Grammar multiplied(Grammar item) {
        boolean withCommas = in.take('#');
        if (in.peek().isBlock('{')) {
            List<ComponentValue> counts = in.next().children();
            int most = (int) counts.get(counts.size() - 1).number();
            return multiplied(Grammar.repeated(item, (int) counts.get(0).number(), most, withCommas));
        } else if (withCommas || in.take('+')) {
            return Grammar.repeated(item, 1, Integer.MAX_VALUE, withCommas);
        } else if (in.take('*')) {
            return Grammar.repeated(item, 0, Integer.MAX_VALUE, false);
        }
        return in.take('?') ? Grammar.repeated(item, 0, 1, false) : item;
    }

    private Grammar term() {
        ComponentValue next = in.next();
        if (next.is('<')) {
            String name = in.next().value() + (in.take('+') ? "+" : "");
            in.take('>');
            return Objects.requireNonNull(type(name, named), name);
        }
        return switch (next.kind()) {
            case IDENT -> Grammar.keywords(keyword(next));
            case BLOCK -> new GrammarParser(next.children(), named).options();
            case FUNCTION -> Grammar.function(next.value(), new GrammarParser(next.children(), named).options());
            default ->
                in.take('!')
                        ? Grammar.impliedComma()
                        : Grammar.delimiter(next.value().charAt(0));
        };
    }

    private Map<String, String> keyword(ComponentValue name) {
        return Map.of(name.value(), in.take('=') ? in.next().value() : name.value());
    }

    private static @Nullable Grammar type(String name, Function<String, @Nullable Grammar> named) {
        Grammar basic = BasicTypes.named(name);
        return basic != null ? basic : named.apply(name);
    }
}
