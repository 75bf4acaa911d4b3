package dev.loopscope.loop;

import java.util.Set;

/** What a task touched, with its microtasks. Two tasks that cannot tell of each other give the same run in any order. */
public enum Reach {
    /** It called script or ran a microtask. */
    SCRIPT,
    /** Its script used an API that may depend on, or change, how far the page has loaded or rendered. */
    PAGE,
    /** Its script asked how far the page has loaded, or added a listener. */
    LOADING,
    /** Its script read the time. */
    CLOCK,
    /** Its script read a record of when something happened, such as a performance entry. */
    RECORDS,
    /** It used something that agents share. */
    SHARED,
    /** Another agent, or the browser itself, queued it. */
    FROM_OUTSIDE;

    /** Host functions and getters that have nothing to do with loading or rendering. All others count as if they had. */
    private static final Set<String> APART_FROM_PAGE = Set.of(
            "log",
            "info",
            "warn",
            "error",
            "debug",
            "setTimeout",
            "setInterval",
            "clearTimeout",
            "clearInterval",
            "queueMicrotask",
            "now",
            "postMessage",
            "postTask",
            "yield",
            "work",
            "get data");

    private static final Set<String> OF_LOADING = Set.of("get readyState", "addEventListener", "write", "writeln");

    private static final Set<String> OF_RECORDS = Set.of(
            "get currentTime",
            "get startTime",
            "get duration",
            "get timing",
            "getEntries",
            "getEntriesByType",
            "getEntriesByName",
            "measure");

    /** Notes on the task what its call of that host function may have touched. */
    static void note(Job task, String hostFunction) {
        if (hostFunction.equals("now")) {
            task.reach(CLOCK);
        } else if (OF_RECORDS.contains(hostFunction)) {
            task.reach(RECORDS);
        }
        if (!APART_FROM_PAGE.contains(hostFunction)) {
            task.reach(PAGE);
            if (OF_LOADING.contains(hostFunction) || hostFunction.startsWith("set on")) {
                task.reach(LOADING);
            }
        }
    }

    @SuppressWarnings("EnumOrdinal") // The bits never leave one run.
    int bit() {
        return 1 << ordinal();
    }
}
