package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.selectors.Keys;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** A Bloom filter of the keys of an element's ancestors. It turns away most rules without a climb, as browsers do. */
final class AncestorFilter {
    private static final int BITS = 2048;
    private static final AncestorFilter EMPTY = new AncestorFilter(new long[BITS / Long.SIZE]);

    private final long[] words;

    private AncestorFilter(long[] words) {
        this.words = words;
    }

    /** @param known by the parent, for a tree that has not changed since. It gains what is learnt. */
    static AncestorFilter above(Element element, Map<Element, AncestorFilter> known) {
        Deque<Element> unknown = new ArrayDeque<>(0);
        Element above = element.parentElement();
        for (; above != null && !known.containsKey(above); above = above.parentElement()) {
            element.meter().chargeStep(Cost.DOM_VISIT);
            unknown.push(above);
        }
        AncestorFilter filter = known.getOrDefault(above, EMPTY);
        for (Element ancestor : unknown) {
            filter = new AncestorFilter(filter.words.clone());
            for (int bit : bitsOf(Keys.of(ancestor))) {
                filter.words[bit / Long.SIZE] |= 1L << bit;
            }
            known.put(ancestor, filter);
        }
        return filter;
    }

    /** Two for each key. */
    static int[] bitsOf(List<String> keys) {
        int[] bits = new int[2 * keys.size()];
        for (int i = 0; i < keys.size(); i++) {
            int hash = keys.get(i).hashCode() * 0x9E3779B9;
            bits[2 * i] = (hash >>> 21) % BITS;
            bits[2 * i + 1] = (hash >>> 10) % BITS;
        }
        return bits;
    }

    boolean mayHaveAll(int[] bits) {
        for (int bit : bits) {
            if ((words[bit >> 6] & (1L << bit)) == 0) {
                return false;
            }
        }
        return true;
    }
}
