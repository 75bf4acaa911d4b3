package dev.loopscope.browser.dom.selectors;

import dev.loopscope.browser.dom.Element;
import dev.loopscope.browser.dom.Node;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** One pass over a tree that does not change meanwhile. It remembers what it learns of siblings and ancestors, so long lists and deep trees stay linear. */
public final class Matching {
    /** What one part of a selector has worked out for each element. */
    record Known(IdentityHashMap<Element, Integer> values) {
        @Nullable
        Integer get(Element element) {
            return values.get(element);
        }

        void put(Element element, int value) {
            values.put(element, value);
        }
    }

    final Node scope;

    /** The element whose {@code :has()} is being tested. */
    final @Nullable Element anchor;

    private @Nullable IdentityHashMap<Object, Known> known;

    /** The scope is what {@code :scope} means; a shadow root also gives {@code :host} its meaning. */
    public Matching(Node scope) {
        this(scope, null);
    }

    Matching(Node scope, @Nullable Element anchor) {
        this.scope = scope;
        this.anchor = anchor;
    }

    boolean knowsAnything() {
        return known != null;
    }

    Known known(Object part) {
        if (known == null) {
            known = new IdentityHashMap<>(2);
        }
        return known.computeIfAbsent(part, unused -> new Known(new IdentityHashMap<>()));
    }
}
