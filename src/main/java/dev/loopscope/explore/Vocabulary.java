package dev.loopscope.explore;

import dev.loopscope.protocol.Json;
import dev.loopscope.scenario.Scenario;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The words that a program has at hand: those of its scenario, of what its runs have printed, and of the engine.
 *
 * <p>Where there are too many schedules to try, this tells a line that the program has no way to print from one that an
 * untried order might. It errs towards the second, so a word counts as known if it could be pieced together.
 */
final class Vocabulary {
    private static final Pattern WORD = Pattern.compile("\\p{L}+");
    private static final int SHORTEST_STRANGE = 3;
    private static final int LONGEST_PIECE = 40;

    /** An error's message is the engine's own text. */
    private static final Pattern NAMES_AN_ERROR = Pattern.compile("(?i)error|exception|uncaught");

    /** What values and states print as. */
    private static final String OF_THE_ENGINE = "true false null undefined NaN Infinity object function number string"
            + " boolean symbol bigint Array Map Set Promise pending fulfilled rejected anonymous empty items hidden"
            + " visible loading interactive complete background user blocking running paused idle finished parsed"
            + " installing installed activating activated redundant load abort timeout open close message";

    private final Scenario scenario;
    private final Set<String> printed = new HashSet<>();
    private @Nullable Set<String> written;

    Vocabulary(Scenario scenario) {
        this.scenario = scenario;
    }

    void notePrinted(String text) {
        printed.addAll(wordsOf(text));
    }

    /** A word of the line that the program has no source for; null if there is none. */
    @Nullable
    String strangeWordIn(String line) {
        if (NAMES_AN_ERROR.matcher(line).find()) {
            return null;
        }
        if (written == null) {
            String json = Json.MAPPER.writeValueAsString(scenario);
            written = new HashSet<>(wordsOf(json.replaceAll("\\\\[nrt]", " ") + " " + OF_THE_ENGINE));
        }
        Set<String> known = written;
        return wordsOf(line).stream()
                .filter(word -> word.length() >= SHORTEST_STRANGE)
                .filter(word -> known.stream().noneMatch(other -> other.contains(word)))
                .filter(word -> printed.stream().noneMatch(other -> hasLettersOf(other, word)))
                .filter(word -> !isJoinedFrom(known, word))
                .findFirst()
                .orElse(null);
    }

    /** Racing tasks may each add a letter to one string. */
    private static boolean hasLettersOf(String printedWord, String word) {
        return word.chars().allMatch(letter -> printedWord.indexOf(letter) >= 0);
    }

    private static boolean isJoinedFrom(Set<String> pieces, String word) {
        boolean[] reached = new boolean[word.length() + 1];
        reached[0] = true;
        for (int end = 1; end <= word.length(); end++) {
            for (int start = Math.max(0, end - LONGEST_PIECE); start < end && !reached[end]; start++) {
                reached[end] = reached[start] && pieces.contains(word.substring(start, end));
            }
        }
        return reached[word.length()];
    }

    private static List<String> wordsOf(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
