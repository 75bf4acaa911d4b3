package dev.loopscope.browser.page.css.values;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A <a href="https://drafts.csswg.org/css-values-4/#position">position</a> in a box. It is written with both axes, across first. */
final class Position {
    private static final Grammar ACROSS =
            GrammarParser.parse("center=\"50%\" | left=\"0%\" | right=\"100%\" | <length-percentage>", name -> null);
    private static final Grammar DOWN =
            GrammarParser.parse("center=\"50%\" | top=\"0%\" | bottom=\"100%\" | <length-percentage>", name -> null);
    private static final Grammar OFFSET = GrammarParser.parse("<length-percentage>", name -> null);
    private static final List<ComponentValue> CENTER = ComponentValue.parse("center");

    private Position() {}

    /** Its two words are marked as the longhands "x" and "y". */
    static boolean read(Match match, int mostWords) {
        List<ComponentValue> given = new ArrayList<>();
        while (given.size() < mostWords
                && (fits(ACROSS, match.in.peek(given.size())) || fits(DOWN, match.in.peek(given.size())))) {
            given.add(match.in.peek(given.size()));
        }
        for (int count = given.size(); count > 0; count--) {
            int split = count > 2 && fits(OFFSET, given.get(1)) ? 2 : 1;
            List<ComponentValue> first = given.subList(0, split);
            List<ComponentValue> second = count == 1 ? CENTER : given.subList(split, count);
            boolean byKeywords =
                    first.get(0).kind() == Kind.IDENT && second.get(0).kind() == Kind.IDENT;
            if (((count <= 2 || byKeywords) && write(first, second, match))
                    || (byKeywords && write(second, first, match))) {
                match.in.rewindTo(match.in.position() + count);
                return true;
            }
        }
        return false;
    }

    private static boolean write(List<ComponentValue> across, List<ComponentValue> down, Match match) {
        String x = axis(ACROSS, across, match.units);
        String y = axis(DOWN, down, match.units);
        return x != null && y != null && match.words.addAll(List.of(new Match.Word(x, "x"), new Match.Word(y, "y")));
    }

    private static @Nullable String axis(Grammar grammar, List<ComponentValue> values, @Nullable Units units) {
        String edge = grammar.write(values.subList(0, 1), units);
        if (edge == null || values.size() == 1) {
            return edge;
        }
        String offset = values.get(0).is("center") ? null : OFFSET.write(values.subList(1, values.size()), units);
        if (offset == null || units == null) {
            return offset == null ? null : edge + " " + offset;
        }
        return edge.equals("0%") ? offset : OFFSET.write(ComponentValue.parse("calc(100% - " + offset + ")"), units);
    }

    private static boolean fits(Grammar grammar, ComponentValue value) {
        return grammar.write(List.of(value), null) != null;
    }
}
