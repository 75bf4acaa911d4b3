package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.cascade.Dependents.Subjects;
import java.util.LinkedHashSet;
import java.util.Set;

/** The next pass must work out one element's style again. This says which of those below it too. */
final class Outdated {
    /** A change was made to this very element, so it costs a restyle even if its style stays as it was. */
    boolean changed;

    /** The pass has come to it. */
    boolean isTaken;

    boolean allDescendants;
    Set<Subjects> children = Set.of();
    Set<Subjects> descendants = Set.of();

    /** The first may be changed. Most elements have none of these, and share the empty set. */
    static Set<Subjects> adding(Set<Subjects> some, Subjects more) {
        Set<Subjects> all = some.isEmpty() ? new LinkedHashSet<>(2) : some;
        all.add(more);
        return all;
    }
}
