package dev.loopscope.node.util;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.console.Inspect;
import dev.loopscope.web.console.InspectOptions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The messages of failed assertions, with their line-by-line difference. */
final class AssertionText {
    private static final int SHORT_PAIR = 12;
    private static final int TERMINAL_WIDTH = 80;
    private static final int UNCHANGED_SHOWN = 5;
    private static final long MAX_CELLS = 1_000_000;

    private AssertionText() {}

    /** {@code custom} is the caller's own message, if there is one. */
    static String of(String operator, JsValue actual, JsValue expected, @Nullable String custom) {
        boolean objects = actual.isObject() && expected.isObject();
        String heading =
                switch (operator) {
                    case "strictEqual" ->
                        objects
                                ? "Expected \"actual\" to be reference-equal to \"expected\":"
                                : "Expected values to be strictly equal:";
                    case "deepStrictEqual" -> "Expected values to be strictly deep-equal:";
                    case "partialDeepStrictEqual" -> "Expected values to be partially and strictly deep-equal:";
                    default -> null;
                };
        if (heading != null) {
            boolean errors = actual.isError() && expected.isError();
            return errors
                    ? difference(heading, custom, withoutStack(actual), withoutStack(expected))
                    : difference(heading, custom, actual, expected);
        }
        return custom != null ? custom : comparison(operator, actual, show(actual), show(expected));
    }

    static String show(JsValue value) {
        return Inspect.inspect(
                value,
                InspectOptions.defaults()
                        .with(JsValue.of(Map.of("compact", false)))
                        .customInspect(false)
                        .depth(1000)
                        .maxArrayLength(InspectOptions.UNLIMITED)
                        .sorted()
                        .getters());
    }

    /** Two stacks always differ, which would bury the difference that counts. */
    private static JsValue withoutStack(JsValue error) {
        JsValue copy = OrdinaryObjects.create(error.prototype()).defineHidden("message", error.get("message"));
        error.keys().forEach(key -> copy.define(key, error.get(key)));
        return error.hasOwn("cause") ? copy.defineHidden("cause", error.get("cause")) : copy;
    }

    private static String comparison(String operator, JsValue value, String actual, String expected) {
        String quoted = actual.contains("\n") ? "\n\n" + actual + "\n" : (actual.length() > 5 ? "\n\n" : " ") + actual;
        return switch (operator) {
            case "notStrictEqual" ->
                "Expected \"actual\" "
                        + (value.isObject()
                                ? "not to be reference-equal to \"expected\":"
                                : "to be strictly unequal to:")
                        + quoted;
            case "notDeepStrictEqual" -> "Expected \"actual\" not to be strictly deep-equal to:" + quoted;
            case "deepEqual" ->
                "Expected values to be loosely deep-equal:\n\n" + actual + "\n\nshould loosely deep-equal\n\n"
                        + expected;
            case "notDeepEqual" ->
                actual.equals(expected)
                        ? "Expected \"actual\" not to be loosely deep-equal to:\n\n" + actual
                        : "Expected values not to be loosely deep-equal:\n\n" + actual
                                + "\n\nshould not loosely deep-equal\n\n" + expected;
            default -> actual + " " + operator + " " + expected;
        };
    }

    private static String difference(String heading, @Nullable String custom, JsValue actual, JsValue expected) {
        String left = show(actual);
        String right = show(expected);
        String lead = Objects.requireNonNullElse(custom, heading) + "\n";
        if (!left.contains("\n") && !right.contains("\n") && !(isData(actual) && isData(expected))) {
            int quotes = (actual.isString() ? 2 : 0) + (expected.isString() ? 2 : 0);
            return left.length() + right.length() - quotes <= SHORT_PAIR
                            && !(actual.isNumber()
                                    && actual.toNumber() == 0
                                    && expected.isNumber()
                                    && expected.toNumber() == 0)
                    ? lead + "\n" + left + " !== " + right + "\n"
                    : lead + "+ actual - expected\n\n+ " + left + "\n- " + right + pointer(left, right) + "\n";
        } else if (left.equals(right)) {
            return Objects.requireNonNullElse(custom, "Values have same structure but are not reference-equal:")
                    + "\n\n" + left + "\n";
        }
        List<String> lines =
                collapse(diff(List.of(left.split("\n", -1)), List.of(right.split("\n", -1)), isData(actual)));
        return lead + "+ actual - expected" + (lines.contains("...") ? "\n... Skipped lines" : "") + "\n\n"
                + String.join("\n", lines) + "\n";
    }

    private static boolean isData(JsValue value) {
        return value.isObject() && !value.isCallable();
    }

    private static String pointer(String left, String right) {
        int at = Arrays.mismatch(left.toCharArray(), right.toCharArray());
        return left.length() + right.length() <= TERMINAL_WIDTH && at >= 3 && at < left.length()
                ? "\n" + " ".repeat(at + 2) + "^"
                : "";
    }

    /** By longest common subsequence. Past a bound on the table, lines are only compared in step. */
    private static List<String> diff(List<String> left, List<String> right, boolean ignoresCommas) {
        BiPredicate<Integer, Integer> same = (i, j) -> left.get(i).equals(right.get(j))
                || (ignoresCommas
                        && ((left.get(i) + ",").equals(right.get(j))
                                || left.get(i).equals(right.get(j) + ",")));
        boolean tabled = (long) left.size() * right.size() <= MAX_CELLS;
        int[][] common = tabled ? new int[left.size() + 1][right.size() + 1] : new int[0][];
        for (int i = common.length - 2; i >= 0; i--) {
            Realm.current().meter().charge(Cost.ELEMENT_SCANNED, right.size());
            for (int j = right.size() - 1; j >= 0; j--) {
                common[i][j] =
                        same.test(i, j) ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
            }
        }
        List<String> lines = new ArrayList<>();
        int i = 0;
        int j = 0;
        while (i < left.size() || j < right.size()) {
            if (i < left.size() && j < right.size() && same.test(i, j)) {
                lines.add("  " + (ignoresCommas && !left.get(i).endsWith(",") ? right.get(j) : left.get(i)));
                i++;
                j++;
            } else if (j == right.size()
                    || (i < left.size() && (tabled ? common[i + 1][j] >= common[i][j + 1] : i <= j))) {
                lines.add("+ " + left.get(i++));
            } else {
                lines.add("- " + right.get(j++));
            }
        }
        return lines;
    }

    /** Of a long run of unchanged lines, only the first few and the last are kept. */
    private static List<String> collapse(List<String> lines) {
        List<String> kept = new ArrayList<>();
        int run = 0;
        for (int i = 0; i < lines.size(); i++) {
            boolean unchanged = lines.get(i).startsWith(" ");
            if (!unchanged && run > UNCHANGED_SHOWN) {
                kept.addAll(
                        run > UNCHANGED_SHOWN + 2
                                ? List.of("...", lines.get(i - 1))
                                : lines.subList(i - run + UNCHANGED_SHOWN, i));
            }
            run = unchanged ? run + 1 : 0;
            if (run <= UNCHANGED_SHOWN) {
                kept.add(lines.get(i));
            }
        }
        return kept;
    }
}
