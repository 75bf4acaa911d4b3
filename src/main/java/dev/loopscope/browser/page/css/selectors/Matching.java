package dev.loopscope.browser.page.css.selectors;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One pass over a tree that does not change meanwhile. It remembers what it learns of siblings and ancestors, so long lists and deep trees stay linear. */
public final class Matching {
    final Node scope;

    /** The element whose {@code :has()} is being tested. */
    final @Nullable Element anchor;

    private @Nullable IdentityHashMap<Selector.Compound, Map<Element, Selector.Verdict>> verdicts;
    private @Nullable IdentityHashMap<Nth, Map<Element, Integer>> positions;

    /** The scope is what {@code :scope} means; a shadow root also gives {@code :host} its meaning. */
    public Matching(Node scope) {
        this(scope, null);
    }

    Matching(Node scope, @Nullable Element anchor) {
        this.scope = scope;
        this.anchor = anchor;
    }

    boolean hasVerdicts() {
        return verdicts != null;
    }

    /** What looking for that compound, before or above each element, came to. */
    Map<Element, Selector.Verdict> verdicts(Selector.Compound compound) {
        if (verdicts == null) {
            verdicts = new IdentityHashMap<>(2);
        }
        return verdicts.computeIfAbsent(compound, unused -> new IdentityHashMap<>());
    }

    Map<Element, Integer> positions(Nth counting) {
        if (positions == null) {
            positions = new IdentityHashMap<>(2);
        }
        return positions.computeIfAbsent(counting, unused -> new IdentityHashMap<>());
    }
}
