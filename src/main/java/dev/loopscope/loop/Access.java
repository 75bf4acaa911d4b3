package dev.loopscope.loop;

import dev.loopscope.js.Touch;

/** What a task touched, with its microtasks. Two tasks that cannot tell of each other give the same run in any order. */
public enum Access {
    /** It called script or ran a microtask. */
    SCRIPT,
    /** It may have read or changed the document, or asked for a frame. */
    PAGE,
    /** It may have asked how far the page has loaded, or added a listener. */
    LOADING,
    /** It may have read the time. */
    CLOCK,
    /** It may have read a record of when something happened, such as a performance entry. */
    RECORDS,
    /** It may have used something that agents share. */
    SHARED,
    /** Another agent, or the browser itself, queued it. */
    FROM_OUTSIDE;

    private static final int OF_ANYTHING = PAGE.bit() | LOADING.bit() | CLOCK.bit() | RECORDS.bit() | SHARED.bit();

    static int bitsOf(Touch touch) {
        return switch (touch) {
            case NOTHING -> 0;
            case CLOCK -> CLOCK.bit();
            case SHARED -> SHARED.bit();
            case PAGE -> PAGE.bit();
            case LOADING -> PAGE.bit() | LOADING.bit();
            case ANYTHING -> OF_ANYTHING;
        };
    }

    @SuppressWarnings("EnumOrdinal") // The bits never leave one run.
    int bit() {
        return 1 << ordinal();
    }
}
