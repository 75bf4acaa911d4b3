package dev.loopscope.browser.page.css.values;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.values.Match.Word;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a property takes, in the <a href="https://drafts.csswg.org/css-values-4/#value-defs">notation of the standards</a>.
 *
 * <p>Reading a value by its grammar checks it and writes its canonical form in one go. Given {@link Units}, the same
 * reading writes its computed form. Each part takes as much as it can and is never asked again, which CSS's grammars allow.
 */
public abstract class Grammar {
    /** May leave the match anywhere if it returns false. */
    abstract boolean read(Match match);

    /** The value's canonical text, which is computed if there are units. Null if it does not fit. */
    public final @Nullable String write(List<ComponentValue> values, @Nullable Units units) {
        Match match = new Match(values, units);
        return read(match) && match.in.atEnd() ? Match.join(match.words) : null;
    }

    /** What a shorthand's value gives for each longhand that its grammar names. Null if it does not fit. */
    public final @Nullable Map<String, String> longhandsIn(List<ComponentValue> values) {
        Match match = new Match(values, null);
        if (values.isEmpty() || !read(match) || !match.in.atEnd()) {
            return null;
        }
        Map<String, String> found = new HashMap<>();
        match.words.forEach(word -> found.put(word.longhand(), word.text()));
        found.remove("");
        return found;
    }

    /** For a list with commas, one item of it. */
    public Grammar item() {
        return this;
    }

    /** As a part of a shorthand. */
    public final Grammar asLonghand(String name) {
        return of(match -> {
            List<Word> words = match.take(this);
            return words != null && match.words.add(new Word(Match.join(words), name));
        });
    }

    static Grammar of(Predicate<Match> reader) {
        return new Grammar() {
            @Override
            boolean read(Match match) {
                return reader.test(match);
            }
        };
    }

    /** Each with its computed value. */
    static Grammar keywords(Map<String, String> keywords) {
        return of(match -> {
            String keyword = match.in.peek().keyword();
            String computed = keywords.get(keyword);
            return computed != null && match.accept(match.units == null ? keyword : computed);
        });
    }

    static Grammar function(String name, Grammar inside) {
        return of(match -> {
            ComponentValue next = match.in.peek();
            String arguments = next.isFunction(name) ? inside.write(next.children(), match.units) : null;
            return arguments != null && match.accept(name + "(" + arguments + ")");
        });
    }

    static Grammar impliedComma() {
        return of(match -> {
            match.in.take(',');
            match.write(",");
            return true;
        });
    }

    static Grammar sequence(List<Grammar> parts) {
        return of(match -> parts.stream().allMatch(part -> part.read(match)));
    }

    /** {@code a | b}. The one that reads most wins, or else the first. */
    static Grammar oneOf(List<Grammar> options) {
        return of(match -> {
            int start = match.in.position();
            int furthest = start;
            List<Word> best = null;
            for (int i = 0; i < options.size() && (best == null || !match.in.atEnd()); i++) {
                match.in.rewindTo(start);
                List<Word> words = match.take(options.get(i));
                if (words != null && (best == null || match.in.position() > furthest)) {
                    best = words;
                    furthest = match.in.position();
                }
            }
            match.in.rewindTo(furthest);
            if (best != null) {
                match.words.addAll(best);
            }
            return best != null;
        });
    }

    /** {@code a && b} if all are needed, or else {@code a || b}. */
    static Grammar anyOrder(List<Grammar> parts, boolean needsAll) {
        return of(match -> {
            SortedMap<Integer, List<Word>> found = new TreeMap<>();
            for (int i = 0; i < parts.size(); i++) {
                List<Word> words = found.containsKey(i) ? null : match.take(parts.get(i));
                if (words != null && !words.isEmpty()) {
                    found.put(i, words);
                    i = -1;
                }
            }
            found.values().forEach(match.words::addAll);
            return !found.isEmpty()
                    && (!needsAll
                            || IntStream.range(0, parts.size())
                                    .allMatch(i ->
                                            found.containsKey(i) || parts.get(i).write(List.of(), null) != null));
        });
    }

    static Grammar repeated(Grammar item, int least, int most, boolean withCommas) {
        Grammar further = withCommas ? sequence(List.of(delimiter(','), item)) : item;
        return new Grammar() {
            @Override
            boolean read(Match match) {
                int count = 0;
                while (count < most && !match.in.atEnd() && match.attempt(count == 0 ? item : further)) {
                    count++;
                }
                return count >= least;
            }

            @Override
            public Grammar item() {
                return withCommas ? item : this;
            }
        };
    }

    static Grammar delimiter(char sign) {
        return of(match -> match.in.peek().is(sign) && match.accept(String.valueOf(sign)));
    }
}
