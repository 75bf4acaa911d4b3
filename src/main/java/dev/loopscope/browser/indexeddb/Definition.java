package dev.loopscope.browser.indexeddb;

import java.util.Map;

/** What an upgrade can change of a store or an index. It changes a copy, so that older connections keep what they knew. */
abstract class Definition {
    String name;
    boolean deleted;

    Definition(String name) {
        this.name = name;
    }

    /** The step that gives it back the name that it has now, and undeletes it. */
    final Runnable restoring() {
        String original = name;
        return () -> {
            name = original;
            deleted = false;
        };
    }

    /** Returns false, and changes nothing, if another of them has that name. */
    static <T extends Definition> boolean rename(T definition, String name, Map<String, T> among) {
        if (among.getOrDefault(name, definition) != definition) {
            return false;
        }
        among.remove(definition.name);
        among.put(name, definition);
        definition.name = name;
        return true;
    }
}
