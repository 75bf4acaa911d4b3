package dev.loopscope.analysis;

import dev.loopscope.js.meter.Script;
import dev.loopscope.result.Location;
import dev.loopscope.scenario.Scenario;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds places for faults that no statement caused. */
final class PostedText {
    private PostedText() {}

    static Location start(Scenario scenario) {
        return new Location(scenario.html() != null ? "index.html" : scenario.scriptFile(), 1, 1);
    }

    /** Where the page, or else the script, first has that whole word; the start if neither has. */
    static Location firstMention(Scenario scenario, String word) {
        Pattern whole = Pattern.compile("(?<![\\w-])" + Pattern.quote(word) + "(?![\\w-])", Pattern.CASE_INSENSITIVE);
        return find(whole, "index.html", scenario.html())
                .or(() -> find(whole, scenario.scriptFile(), scenario.script()))
                .orElseGet(() -> start(scenario));
    }

    private static Optional<Location> find(Pattern pattern, String file, @Nullable String text) {
        return text == null
                ? Optional.empty()
                : pattern.matcher(text).results().findFirst().map(match -> Script.of(file, "", text)
                        .locate(match.start()));
    }
}
