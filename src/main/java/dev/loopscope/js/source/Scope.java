package dev.loopscope.js.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What is known of one list of statements while it is read. */
final class Scope {
    /** The namespace whose body this is; empty for any other. */
    final String namespace;

    final boolean topLevel;

    /** The values that it declares, in order, and the same as a set. */
    final List<String> declared = new ArrayList<>(0);

    final Set<String> values = new HashSet<>(0);
    final Set<String> types = new HashSet<>(0);

    /** What all declarations of one enum or namespace have put in it. */
    record Members(Set<String> names, Map<String, Members> nested) {
        Members() {
            this(new LinkedHashSet<>(), new HashMap<>());
        }

        Members of(String name) {
            return nested.computeIfAbsent(name, unused -> new Members());
        }
    }

    Members members = new Members();

    /** Whether anything is left of it once the types are gone. */
    boolean hasCode;

    /** Where its own statements start: after directives, imports and exports. */
    int start;

    /** After the call of {@code super}, or else its start. */
    int afterSuper;

    /** Where its first {@code using} declaration is, or -1. */
    int firstUsing = -1;

    /** Where each {@code using} or {@code await using} starts and ends. */
    final Map<Integer, Integer> usingKeywords = new TreeMap<>();

    boolean awaitsDisposal;

    Scope(String namespace, boolean topLevel, int start) {
        this.namespace = namespace;
        this.topLevel = topLevel;
        this.start = start;
        this.afterSuper = start;
    }

    /** Returns false if the name was declared before. */
    boolean declare(String name) {
        declared.add(name);
        return values.add(name);
    }
}
