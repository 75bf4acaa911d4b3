package dev.loopscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopscope.Loopscope;
import dev.loopscope.export.ChromeTrace;
import dev.loopscope.export.DiagnosisReport;
import dev.loopscope.export.GradingReport;
import dev.loopscope.export.Printable;
import dev.loopscope.export.SvgTimeline;
import dev.loopscope.export.TextReport;
import dev.loopscope.intake.TooLargeException;
import dev.loopscope.protocol.Json;
import dev.loopscope.result.Diagnosis;
import dev.loopscope.result.GradedResult;
import dev.loopscope.result.Grading;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.result.Verdict;
import dev.loopscope.sandbox.SandboxBusyException;
import dev.loopscope.sandbox.SandboxSettings;
import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.Spelling;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs one scenario from disk, prints its report, and exits by its budget. */
public final class CommandLine {
    static final int PASSED = 0;
    static final int OVER_BUDGET = 1;
    static final int COULD_NOT_RUN = 2;

    private static final String USAGE = """
            Usage: java -jar loopscope.jar run FILE_OR_FOLDER [OPTION]...
                   java -jar loopscope.jar diagnose FILE_OR_FOLDER [OPTION]...
                   java -jar loopscope.jar [--PROPERTY=VALUE]...   (starts the service)

            Runs a build's folder, a zip of one, an HTML file, a script, a scenario's JSON or a HAR file.
            diagnose tells what INP would be with each slow function fixed.
            Inputs come in the order given, each when the page is ready for it.

            %s
            The exit code is 0, or 1 if a budget fails, or 2 if it could not run.

            Example: java -jar loopscope.jar run dist --click '#sort' --device mid-phone --max-inp 200
            """;

    private static final String TEXT = "text";
    private static final List<String> FORMATS = List.of(TEXT, "json", "svg", "chrome-trace");
    private static final double DEFAULT_LIMIT_SECONDS = 120;

    /** Past this, starting again in a worker with the compiler is likely to be quicker than going on. */
    private static final Duration INTERPRETED_FOR = Duration.ofSeconds(20);

    /** Held, since the logging system forgets the level of a logger that nothing refers to. */
    private static final Logger LOG = Logger.getLogger("dev.loopscope");

    private final PrintStream out;
    private final PrintStream err;
    private final Function<SandboxSettings, Loopscope> start;

    CommandLine(PrintStream out, PrintStream err, Function<SandboxSettings, Loopscope> start) {
        this.out = out;
        this.err = err;
        this.start = start;
    }

    /** False if these arguments are the service's, which all look like {@code --property=value}. */
    public static boolean takes(String[] words) {
        return Stream.of(words).anyMatch(word -> !word.startsWith("-") || word.equals("--help") || word.equals("-h"));
    }

    /** The workers end with this JVM. */
    public static void main(String[] words) {
        LOG.setLevel(Level.WARNING);
        PrintStream out = new PrintStream(System.out, true, UTF_8);
        System.exit(new CommandLine(out, System.err, Loopscope::start).execute(List.of(words)));
    }

    int execute(List<String> words) {
        try {
            return dispatch(words);
        } catch (UsageException e) {
            return refuse(e.getMessage() + " See --help.");
        } catch (NoSuchFileException e) {
            return refuse("There is no file or folder " + e.getFile() + ".");
        } catch (AccessDeniedException e) {
            return refuse("There is no permission to read " + e.getFile() + ".");
        } catch (InvalidScenarioException | InvalidPathException | TooLargeException | SandboxBusyException e) {
            return refuse(String.valueOf(e.getMessage()));
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            // Left to the JVM, the exit code would be 1, and pass for a failed budget.
            return refuse("It could not run: " + e);
        }
    }

    private int dispatch(List<String> words) throws IOException {
        if (words.contains("--help") || words.contains("-h") || words.get(0).equals("help")) {
            out.print(USAGE.formatted(
                    Stream.of(Option.values()).map(Option::usageLine).collect(Collectors.joining())));
            return PASSED;
        }
        List<String> rest = words.subList(1, words.size());
        return switch (words.get(0)) {
            case "run" -> run(new Arguments(rest));
            case "diagnose" -> diagnose(new Arguments(rest));
            default ->
                throw new UsageException(words.get(0) + " is not a command. Start with run or diagnose"
                        + (words.get(0).startsWith("--")
                                ? ", or give the service a property as " + words.get(0) + "=VALUE."
                                : "."));
        };
    }

    private int diagnose(Arguments arguments) throws IOException {
        boolean isText = format(arguments, List.of(TEXT, "json")).equals(TEXT);
        if (Stream.of(Option.MAX_INP, Option.MAX_TASK, Option.FORBID).anyMatch(arguments::has)) {
            throw new UsageException("diagnose checks no budget. Use run for that.");
        }
        Scenario scenario = ScenarioOfArguments.read(arguments);
        Loopscope loopscope = start.apply(settings(arguments));
        Diagnosis diagnosis = new Progress(err, arguments.has(Option.QUIET))
                .during("Diagnosing " + arguments.path(), () -> loopscope.diagnose(scenario));
        out.print(isText ? DiagnosisReport.of(diagnosis) : Json.MAPPER.writeValueAsString(diagnosis) + "\n");
        return PASSED;
    }

    private static String format(Arguments arguments, List<String> offered) {
        String format =
                arguments.last(Option.FORMAT).map(Arguments.Given::value).orElse(TEXT);
        if (!offered.contains(format)) {
            throw new UsageException(format + " is not a format of this command. " + Spelling.suggest(format, offered));
        }
        return format;
    }

    private int run(Arguments arguments) throws IOException {
        String format = format(arguments, FORMATS);
        Scenario scenario = ScenarioOfArguments.read(arguments);
        Progress progress = new Progress(err, arguments.has(Option.QUIET));
        Loopscope loopscope = start.apply(settings(arguments));
        String step = "Running " + arguments.path();
        if (scenario.budget() == null) {
            Result result = progress.during(step, () -> loopscope.run(scenario));
            out.print(render(result, format));
            return result.outcome().status() == Status.SYNTAX_ERROR ? COULD_NOT_RUN : PASSED;
        }
        GradedResult run = progress.during(step, () -> loopscope.runAndGrade(scenario));
        Grading grading = run.grading();
        out.print(render(run.result(), format));
        // Other formats are read by programs, which must find nothing after them.
        (format.equals(TEXT) ? out : err).print("\n" + GradingReport.of(grading));
        return grading.verdict() == Verdict.PASS ? PASSED : OVER_BUDGET;
    }

    private static String render(Result result, String format) {
        return switch (format) {
            case "json" -> Json.MAPPER.writeValueAsString(result) + "\n";
            case "svg" -> SvgTimeline.of(result);
            case "chrome-trace" -> ChromeTrace.of(result);
            default -> TextReport.of(result);
        };
    }

    /** Nobody else waits for a worker here, so a run stays longer in its first worker, and there is no warm-up. */
    private static SandboxSettings settings(Arguments arguments) {
        double seconds =
                arguments.last(Option.TIME_LIMIT).map(Arguments.Given::number).orElse(DEFAULT_LIMIT_SECONDS);
        Duration limit = Duration.ofMillis(Math.max(1, (long) (seconds * 1000)));
        SandboxSettings settings = new SandboxSettings();
        settings.setQuickWorkers(1);
        settings.setMediumWorkers(1);
        settings.setSlowWorkers(0);
        settings.setWarmUp(Duration.ZERO);
        // The quick slice applies once the heavy worker is ready, and the medium one before that.
        Duration slice = Collections.min(List.of(INTERPRETED_FOR, limit));
        settings.setQuickSlice(slice);
        settings.setMediumSlice(slice);
        settings.setTimeLimit(limit);
        return settings;
    }

    private int refuse(String message) {
        err.println(Printable.line(message));
        return COULD_NOT_RUN;
    }
}
