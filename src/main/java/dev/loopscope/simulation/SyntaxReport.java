package dev.loopscope.simulation;

import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Time;
import dev.loopscope.js.source.SourceText;
import dev.loopscope.loop.Recorder;
import dev.loopscope.loop.World;
import dev.loopscope.result.Location;
import dev.loopscope.result.Outcome;
import dev.loopscope.result.Status;
import dev.loopscope.result.UncaughtError;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.Tab;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells of code that did not parse: the error, its likely cause, and the lines around it. A page goes on with its other
 * scripts, so it is the run's outcome only if none of them parsed, or if the scenario's setup did not.
 */
final class SyntaxReport {
    private static final int LINES_AROUND = 2;
    private static final int WIDEST = 100;
    private static final Pattern SCRIPT_TAG = Pattern.compile("(?i)<(/?)script\\b");
    private static final Pattern ODD_CHARACTER = Pattern.compile("[“”„‘’‚«»–—−…\\u200B\\u2060\\uFFFD\\uFF01-\\uFF5E]");

    private final Scenario scenario;
    private final Set<Location> faults = new HashSet<>(0);
    private @Nullable Outcome first;
    private @Nullable Outcome ofSetup;
    private boolean anyParsed;

    SyntaxReport(World world) {
        scenario = world.scenario();
        Recorder recorder = world.recorder();
        recorder.on(Recorder.Parsed.class, event -> anyParsed = true);
        recorder.on(Recorder.Unparsable.class, event -> {
            if (event.setup() && ofSetup == null) {
                ofSetup = outcomeOf(event.thrown(), Time.toMs(world.now()));
            } else if (first == null) {
                first = outcomeOf(event.thrown(), Time.toMs(world.now()));
            }
        });
        recorder.on(Recorder.Uncaught.class, event -> {
            Location place = event.thrown().location();
            if (place != null && event.thrown().isParseError()) {
                faults.add(place);
            }
        });
    }

    /** Null unless the run as a whole is a syntax error. */
    @Nullable
    Outcome outcome() {
        return ofSetup != null ? ofSetup : anyParsed ? null : first;
    }

    /** The same errors, with a code frame for each that is about parsing. */
    List<UncaughtError> framed(List<UncaughtError> errors) {
        return faults.isEmpty() ? errors : errors.stream().map(this::framed).toList();
    }

    private UncaughtError framed(UncaughtError error) {
        Location place = error.location();
        List<String> lines = faults.contains(place) ? linesOf(place) : List.of();
        if (place == null || place.line() > lines.size()) {
            return error;
        }
        String cause = causeOf(lines, place);
        return error.withCodeFrame(
                frame(lines, place) + (cause == null || error.message().contains(cause) ? "" : "\n" + cause + "."));
    }

    private Outcome outcomeOf(Thrown error, double atMs) {
        Location place = error.location();
        List<String> lines = linesOf(place);
        if (place == null || place.line() > lines.size()) {
            return new Outcome(Status.SYNTAX_ERROR, atMs, error.summary(), place);
        }
        String cause = causeOf(lines, place);
        String message = cause == null || error.summary().contains(cause)
                ? error.summary()
                : error.summary() + ". " + cause + ".";
        return new Outcome(Status.SYNTAX_ERROR, atMs, message, place, null, null, frame(lines, place));
    }

    private List<String> linesOf(@Nullable Location place) {
        String text = place == null ? null : textOf(place.file());
        return text == null ? List.of() : List.of(SourceText.clean(text).split("[\n\u2028\u2029]", -1));
    }

    private @Nullable String textOf(String file) {
        if (file.equals(scenario.scriptFile()) && scenario.script() != null) {
            return scenario.script();
        }
        String own =
                switch (file) {
                    case "main.mjs" -> scenario.scriptName() == null ? scenario.script() : null;
                    case "index.html" -> scenario.html();
                    case "setup.js" -> scenario.setup();
                    default -> null;
                };
        for (int i = 0; own == null && i < scenario.tabs().size(); i++) {
            String stem = "tab-" + (i + 1);
            Tab tab = scenario.tabs().get(i);
            own = file.equals(stem + ".js") ? tab.script() : file.equals(stem + ".html") ? tab.html() : null;
        }
        return own != null ? own : scenario.files().get(file);
    }

    /** What pasting from a chat, a slide or a word processor does to code. */
    private static @Nullable String causeOf(List<String> lines, Location place) {
        if (lines.stream().anyMatch(line -> line.stripLeading().startsWith(SourceText.FENCE))) {
            return SourceText.FENCE_ADVICE;
        }
        String line = lines.get(place.line() - 1);
        String markup = place.file().endsWith(".html") ? markupCause(lines, place) : null;
        if (markup != null) {
            return markup;
        }
        Matcher odd = ODD_CHARACTER.matcher(line);
        // A string that a typographic quote fails to close is reported at its start.
        int at = Math.min(place.column() - 1, line.length());
        boolean inString = at < line.length() && "'\"".indexOf(line.charAt(at)) >= 0;
        if (!odd.find(at) || (odd.start() > at + 1 && !inString)) {
            return null;
        }
        char found = odd.group().charAt(0);
        String what = "“”„‘’‚«»".indexOf(found) >= 0
                ? "a typographic quote. Replace such quotes with straight ones (\" or ')"
                : "which word processors and keyboards put in place of plain punctuation. Retype or delete it";
        return String.format(Locale.ROOT, "Line %d has %c (U+%04X), %s", place.line(), found, (int) found, what);
    }

    /** A script that is not closed runs on to the end tag of the next one. */
    private static @Nullable String markupCause(List<String> lines, Location place) {
        String rest = String.join("\n", lines.subList(place.line() - 1, lines.size()));
        rest = rest.substring(Math.min(place.column() - 1, rest.length()));
        Matcher tag = SCRIPT_TAG.matcher(rest);
        if (tag.find() && tag.group(1).isEmpty()) {
            return "Another <script> starts before this one has ended, so its </script> seems to be missing";
        }
        return rest.matches("(?s)<[A-Za-z>].*") ? "If this is JSX, the script needs type=\"text/babel\"" : null;
    }

    private static String frame(List<String> lines, Location place) {
        int last = Math.min(lines.size(), place.line() + LINES_AROUND);
        int from = Math.max(0, place.column() - WIDEST * 3 / 4);
        int width = Integer.toString(last).length();
        StringJoiner frame = new StringJoiner("\n");
        for (int number = Math.max(1, place.line() - LINES_AROUND); number <= last; number++) {
            String line = lines.get(number - 1);
            String shown = line.substring(Math.min(from, line.length()), Math.min(from + WIDEST, line.length()));
            frame.add(String.format(
                            Locale.ROOT, "%s %" + width + "d | %s", number == place.line() ? ">" : " ", number, shown)
                    .stripTrailing());
            if (number == place.line()) {
                String before = shown.substring(0, Math.min(place.column() - 1 - from, shown.length()));
                frame.add(" ".repeat(width + 2) + " | " + before.replaceAll("[^\t]", " ") + "^");
            }
        }
        return frame.toString();
    }
}
