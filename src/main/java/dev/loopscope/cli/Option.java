package dev.loopscope.cli;

import dev.loopscope.scenario.Spelling;
import java.util.Locale;
import java.util.stream.Stream;

/** Every option, as the usage text shows it. */
enum Option {
    CLICK("TARGET", "Click it. A target is a CSS selector, or text=Save."),
    TYPE("TARGET TEXT", "Type the text into it."),
    KEY("KEY", "Press a key, such as Enter or Control+a."),
    TAP("TARGET", "Tap it on a touch screen."),
    HOVER("TARGET", "Move the mouse over it."),
    DEVICE("NAME", "desktop (the default), mid-phone or low-phone."),
    QUERY("QUERY", "The query of the page's address, such as tab=orders."),
    HAR("FILE", "Answer requests from this recording."),
    NODE("", "Run the script in Node, even if it uses nothing of Node's."),
    SCENARIO("FILE", "More fields of the scenario as JSON, in place of the folder's loopscope.json."),
    SET("FIELD=VALUE", "Set one field, such as device.cpuSlowdown=6, trace=calls or budget.finishMs=500."),
    MAX_INP("MS", "Fail if INP is higher."),
    MAX_TASK("MS", "Fail if any task is longer, during loading too."),
    FORBID("RULE", "Fail on a finding of this rule, such as forced-layout."),
    FORMAT("NAME", "text (the default), json, svg or chrome-trace."),
    QUIET("", "Show no progress."),
    TIME_LIMIT("SECONDS", "The processor time that the run may take. Default 120."),
    MAX_SIZE("MB", "How large the files may be together. Default 20."),
    HELP("", "Show this text.");

    private final String values;
    private final String meaning;

    Option(String values, String meaning) {
        this.values = values;
        this.meaning = meaning;
    }

    static Option named(String flag) {
        return Stream.of(values())
                .filter(option -> option.flag().equals(flag.equals("-h") ? "--help" : flag))
                .findFirst()
                .orElseThrow(() -> new UsageException(flag + " is not an option. "
                        + Spelling.suggest(
                                flag, Stream.of(values()).map(Option::flag).toList())));
    }

    String flag() {
        return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    int valueCount() {
        return values.isEmpty() ? 0 : values.split(" ", -1).length;
    }

    String synopsis() {
        return (flag() + " " + values).strip();
    }

    String usageLine() {
        return String.format(Locale.ROOT, "  %-22s %s\n", synopsis(), meaning);
    }
}
