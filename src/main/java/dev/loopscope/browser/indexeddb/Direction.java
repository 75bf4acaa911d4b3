package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.Call;
import dev.loopscope.web.idl.Dictionary;
import java.util.Locale;

/** The way that a cursor or a {@code getAll} goes. */
enum Direction {
    NEXT,
    NEXTUNIQUE,
    PREV,
    PREVUNIQUE;

    private static final String TYPE = "IDBCursorDirection";

    static Direction of(Call call, int index) {
        return named(Arguments.choice(call, index, TYPE, labels()));
    }

    static Direction of(Dictionary options) {
        return named(options.choice("direction", TYPE, labels()));
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean isForward() {
        return this == NEXT || this == NEXTUNIQUE;
    }

    boolean isUnique() {
        return this == NEXTUNIQUE || this == PREVUNIQUE;
    }

    private static String[] labels() {
        return new String[] {"next", "nextunique", "prev", "prevunique"};
    }

    private static Direction named(String label) {
        return valueOf(label.toUpperCase(Locale.ROOT));
    }
}
