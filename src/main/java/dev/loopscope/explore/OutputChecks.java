package dev.loopscope.explore;

import static dev.loopscope.explore.BrokenRule.quoted;

import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.Grading.Check;
import dev.loopscope.result.Result;
import dev.loopscope.scenario.Budget;
import dev.loopscope.scenario.TraceLevel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks that a solution still gives the right output: what it prints, and the page that it ends with. */
final class OutputChecks {
    /** How much of two pages is quoted before the place where they differ. */
    private static final int CONTEXT = 30;

    private final GradedRun run;
    private final Result result;

    OutputChecks(GradedRun run) {
        this.run = run;
        this.result = run.result();
    }

    List<Check> against(Budget budget, Runner runner) {
        List<Check> checks = new ArrayList<>();
        if (!budget.console().isEmpty()) {
            checks.add(check("console", missingLine(budget.console()), "Every wanted line was printed."));
        }
        if (budget.exactConsole() != null) {
            checks.add(
                    check("exactConsole", otherLine(budget.exactConsole()), "Exactly the wanted lines were printed."));
        }
        budget.page()
                .forEach((selector, text) -> checks.add(
                        check("page", otherText(selector, text), "`" + selector + "` has the wanted text.")));
        if (budget.sameAs() != null) {
            GradedRun reference = new GradedRun(
                    runner, budget.sameAs().toBuilder().trace(TraceLevel.NONE).build(), List.of(), recorder -> {});
            checks.add(
                    check("sameAs", difference(reference), "The console and the page match the reference solution's."));
        }
        return checks;
    }

    private static Check check(String name, @Nullable String fault, String success) {
        return new Check(name, fault == null, fault == null ? success : fault);
    }

    private @Nullable String missingLine(List<String> wanted) {
        Map<String, Integer> printed = new HashMap<>();
        Typed.linesOf(result.mainTexts()).forEach(line -> printed.merge(Typed.key(line), 1, Integer::sum));
        for (String line : Typed.linesOf(wanted)) {
            if (printed.merge(Typed.key(line), -1, Integer::sum) < 0) {
                String omitted = result.consoleOmitted() == 0 ? "" : " Some lines were past limits.consoleEntries.";
                return "The line " + quoted(line) + " is missing from the console." + omitted;
            }
        }
        return null;
    }

    private @Nullable String otherLine(List<String> texts) {
        if (result.consoleOmitted() > 0) {
            return "The console cannot be checked, since some lines were past limits.consoleEntries.";
        }
        List<String> wanted = Typed.linesOf(texts);
        List<String> printed = Typed.linesOf(textsOf(result));
        int at = Arrays.mismatch(keys(printed), keys(wanted));
        if (at < 0) {
            return null;
        }
        String line = "Line " + (at + 1) + " of the console ";
        if (at == printed.size()) {
            return line + "is missing; it should be " + quoted(wanted.get(at)) + ".";
        }
        return line + "is " + quoted(printed.get(at))
                + (at == wanted.size() ? ", which is one too many." : "; it should be " + quoted(wanted.get(at)) + ".");
    }

    private @Nullable String otherText(String selector, String wanted) {
        String text = run.textOf(selector);
        if (text == null) {
            return "`" + selector + "` matches no element when the run ends.";
        }
        return Typed.spaced(text).equals(Typed.spaced(wanted))
                ? null
                : "`" + selector + "` ends with the text " + quoted(Typed.spaced(text)) + "; it should be "
                        + quoted(wanted) + ".";
    }

    private @Nullable String difference(GradedRun reference) {
        Result model = reference.result();
        if (!model.outcome().status().isHealthy() || !model.errors().isEmpty()) {
            return "The reference solution does not run cleanly: "
                    + model.outcome().message();
        }
        if (!model.outcome().faithful()) {
            return "The reference solution's run is not faithful.";
        }
        if (model.consoleOmitted() > 0) {
            return "The reference solution prints more than its limits.consoleEntries.";
        }
        String line = otherLine(textsOf(model));
        return line != null ? line : otherPage(reference.markup());
    }

    private @Nullable String otherPage(String wanted) {
        int at = Arrays.mismatch(run.markup().toCharArray(), wanted.toCharArray());
        if (at < 0) {
            return null;
        }
        int from = Math.max(wanted.lastIndexOf('<', at - 1), Math.max(0, at - CONTEXT));
        from -= from > 0 && Character.isHighSurrogate(wanted.charAt(from - 1)) ? 1 : 0;
        return "The page ends with " + quoted(run.markup().substring(from)) + " where the reference solution has "
                + quoted(wanted.substring(from)) + ".";
    }

    private static List<String> textsOf(Result result) {
        return result.console().stream().map(ConsoleEntry::text).toList();
    }

    private static String[] keys(List<String> lines) {
        return lines.stream().map(Typed::key).toArray(String[]::new);
    }
}
