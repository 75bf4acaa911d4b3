package dev.loopscope.analysis;

import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.Freeze;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.EventTarget;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The phrases that both ways of freezing share. */
final class Freezes {
    private static final int NAMED = 3;
    private static final Pattern NEGATED_NAME = Pattern.compile("!\\s*([\\w$.]+(?:\\(\\))?)");
    private static final Pattern UNCONDITIONAL = Pattern.compile("true|1|for ?\\(.*");

    private Freezes() {}

    /** "waits for `ready`", or "goes on while `i < n`". */
    static String condition(Site loopTest) {
        if (isUnconditional(loopTest)) {
            return "has no condition to end it";
        }
        Matcher negated = NEGATED_NAME.matcher(loopTest.text());
        return negated.matches() ? "waits for `" + negated.group(1) + "`" : "goes on while `" + loopTest.text() + "`";
    }

    /** A loop with no condition has the whole statement as its site. */
    static boolean isUnconditional(Site loopTest) {
        return UNCONDITIONAL.matcher(loopTest.text()).matches();
    }

    static boolean isWaiting(Site loopTest) {
        return NEGATED_NAME.matcher(loopTest.text()).matches();
    }

    /** "the timeout from main.js:2 can never run", naming what the freeze keeps waiting. */
    static String keptWaiting(Freeze freeze, Listeners listeners) {
        List<String> names = freeze.waiting().stream()
                .filter(task -> task.site() != null || Words.isInput(task))
                .map(task -> name(task, listeners))
                .distinct()
                .toList();
        if (names.isEmpty()) {
            return freeze.proven() ? "no other task can ever run" : "no other task could run";
        }
        List<String> named = new ArrayList<>(names.subList(0, Math.min(NAMED, names.size())));
        if (names.size() > NAMED) {
            named.add("more");
        }
        return Words.list(named) + (freeze.proven() ? " can never run" : " could not run");
    }

    /** A message is known by its handler, where there is only one that it can be for. */
    private static String name(Job task, Listeners listeners) {
        List<Site> handlers = task.kind() != JobKind.MESSAGE
                ? List.of()
                : listeners
                        .live()
                        .filter(listened -> listened.type().equals("message")
                                && listened.target().scope().realm() == task.realm())
                        .map(EventTarget.Listened::site)
                        .filter(Objects::nonNull)
                        .limit(2)
                        .toList();
        return handlers.size() == 1
                ? "the message handler at " + handlers.get(0).location()
                : Words.job(task);
    }
}
