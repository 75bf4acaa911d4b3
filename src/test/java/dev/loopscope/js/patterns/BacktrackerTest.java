package dev.loopscope.js.patterns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.simulation.Simulations;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class BacktrackerTest {
    private static final String[] ATOMS = {
        "a",
        "a",
        "b",
        "A",
        " ",
        ".",
        "\\w",
        "\\W",
        "\\s",
        "\\d",
        "[ab]",
        "[^a]",
        "[a-c\\d]",
        "[\\w-]",
        "[]",
        "[^]",
        "\\n",
        "\\x61",
        "\\u0062",
        "\\cJ",
        "\\.",
        "😀",
        "[😀b]",
        "é"
    };
    private static final String[] ASSERTIONS = {"^", "$", "\\b", "\\B"};
    private static final String[] LOOKS = {"(?=", "(?!", "(?<=", "(?<!"};
    private static final String[] QUANTIFIERS = {
        "", "", "", "*", "+", "?", "*?", "+?", "??", "{2}", "{1,3}", "{0,2}?", "{2,}", "{0}"
    };
    private static final String[] FLAGS = {"g", "g", "gi", "gm", "gs", "gu", "y"};
    private static final String[] LETTERS = {"a", "a", "a", "b", "b", "A", " ", "1", "\n", ".", "😀", "é"};

    private final Random random = new Random(17);

    private static long steps(String pattern, String text, boolean knowsAtomicRuns) {
        Backtracker backtracker = new Backtracker(knowsAtomicRuns, effort -> {});
        assertThat(backtracker.search(new Program(pattern, "", 1), Subject.of(text), 0))
                .isNegative();
        return backtracker.steps();
    }

    /** A match that is missed sends each search of a global one to the end of the text. */
    @Test
    void aBackreferenceIsDecidedOnlyAfterAnOutermostGroup() {
        assertThat(List.of("^(\\w+\\s?)*\\1$", "(?:(a)|b)+\\1", "(a\\1)+", "(?=(a))\\1"))
                .map(pattern -> new Program(pattern, "", 1).decides(Subject.of("a")))
                .containsExactly(true, false, false, false);
    }

    @Test
    void caseIsIgnoredInABackreferenceAndAProperty() {
        Backtracker backtracker = new Backtracker(true, effort -> {});

        assertThat(backtracker.search(new Program("(\\w+) \\1", "i", 1), Subject.of("The tHE end"), 0))
                .isEqualTo(7);
        assertThat(backtracker.search(new Program("[^\\P{Lu}]", "iv", 0), Subject.of("1a"), 0))
                .isEqualTo(2);
    }

    @Test
    void findsTheMatchThatTheEngineFinds() {
        List<List<String>> searches = new ArrayList<>();
        for (int i = 0; i < 600; i++) {
            String flags = pick(FLAGS);
            // The engine can miss a word's boundary after a surrogate pair, where V8 agrees with the backtracker.
            String pattern = flags.contains("u") ? choice(3).replaceAll("\\\\[bB]", "") : choice(3);
            String repeating = "(" + choice(2) + ")" + pick(QUANTIFIERS) + term(1) + "\\1" + pick(QUANTIFIERS);
            if (!flags.contains("u")) {
                searches.add(List.of(repeating, flags, text()));
            }
            IntStream.range(0, 4).forEach(unused -> searches.add(List.of(pattern, flags, text())));
        }
        // The engine backtracks too, and would spend the work budget on the worst of them.
        searches.removeIf(search -> {
            Backtracker backtracker = new Backtracker(false, effort -> {});
            backtracker.search(new Program(search.get(0), search.get(1), 1), Subject.of(search.get(2)), 0);
            return backtracker.steps() > 1_000_000;
        });
        assertThat(searches).hasSizeGreaterThan(2_800);
        Result result = Simulations.run("console.log(" + JsonMapper.shared().writeValueAsString(searches)
                + ".map(([source, flags, text]) => { try { const pattern = new RegExp(source, flags);"
                + " return pattern.test(text) ? pattern.lastIndex : -1; } catch { return 'refused'; } }).join())");
        String[] ends = Simulations.lines(result).get(0).split(",", -1);

        assertThat(ends).filteredOn("refused"::equals).hasSizeLessThan(searches.size() / 50);
        for (int i = 0; i < searches.size(); i++) {
            if (ends[i].equals("refused")) {
                continue;
            }
            List<String> search = searches.get(i);
            Program program = new Program(search.get(0), search.get(1), 1);
            assertThat(new Backtracker(i % 2 == 0, effort -> {}).search(program, Subject.of(search.get(2)), 0))
                    .as("%s", search)
                    .isEqualTo(Integer.parseInt(ends[i]));
        }
    }

    /** The short texts are searched step by step, and the long ones from memory. */
    @Test
    void rememberingFailuresKeepsTheCountExact() {
        for (String pattern : List.of("^(a+)+$", "^(a|a)*$", "^(\\w+\\s?)*$", "^(?:a*?a)+$")) {
            long[] steps = IntStream.range(3, 40)
                    .mapToLong(length -> steps(pattern, "a".repeat(length) + "!", false))
                    .toArray();
            for (int i = 2; i < steps.length; i++) {
                assertThat(steps[i] - 2 * steps[i - 1]).as("%s, %d", pattern, i).isEqualTo(steps[1] - 2 * steps[0]);
            }
        }
    }

    @Test
    void aQuadraticSearchIsCountedInLinearTime() {
        long[] effort = {0};
        Backtracker backtracker = new Backtracker(false, more -> effort[0] += more);

        backtracker.search(new Program("\\s+$", "", 0), Subject.of(" ".repeat(100_000) + "x"), 0);

        assertThat(backtracker.steps()).isBetween(9_900_000_000L, 10_100_000_000L);
        assertThat(effort[0]).isLessThan(10_000_000);
    }

    @Test
    void onlyChromiumPassesOverARunThatCannotGiveBack() {
        String spaces = " ".repeat(1_000) + "x";

        assertThat(steps("\\s*,", spaces, true)).isLessThan(2_000);
        assertThat(steps("\\s*,", spaces, false)).isGreaterThan(900_000);
        assertThat(steps("\\s*\\s,", spaces, true)).isGreaterThan(900_000);
    }

    @Test
    void countingStopsAfterMonths() {
        Backtracker backtracker = new Backtracker(true, effort -> {});

        backtracker.search(new Program("^(a+)+\\1$", "", 1), Subject.of("a".repeat(100) + "!"), 0);

        assertThat(backtracker.gaveUp()).isTrue();
        assertThat(backtracker.steps()).isGreaterThan(Backtracker.MAX_STEPS);
    }

    @Test
    void deepNestingDoesNotOverflowTheStack() {
        Program program = new Program("(?:".repeat(20_000) + "a" + ")+".repeat(20_000), "", 0);

        assertThat(program.decides(Subject.of("a"))).isFalse();
    }

    private String choice(int depth) {
        return IntStream.rangeClosed(0, random.nextInt(4) / 3)
                .mapToObj(option -> IntStream.rangeClosed(0, random.nextInt(3))
                        .mapToObj(part -> term(depth))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("|"));
    }

    private String term(int depth) {
        int kind = random.nextInt(depth == 0 ? 7 : 10);
        if (kind == 0) {
            return pick(ASSERTIONS);
        } else if (kind == 9) {
            return pick(LOOKS) + choice(depth - 1) + ")";
        }
        return (kind < 7 ? pick(ATOMS) : (kind == 7 ? "(" : "(?:") + choice(depth - 1) + ")") + pick(QUANTIFIERS);
    }

    private String text() {
        return IntStream.range(0, random.nextInt(14))
                .mapToObj(i -> pick(LETTERS))
                .collect(Collectors.joining());
    }

    private String pick(String[] options) {
        return options[random.nextInt(options.length)];
    }
}
