package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.cascade.FiledRule.Entry;
import dev.loopscope.browser.page.css.selectors.Keys;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * A Bloom filter of the keys of an element's ancestors. It turns away most rules without a climb, as browsers do.
 *
 * <p>Elements whose ancestors have the same keys share one, as the rows of a list do. So it goes through a long list of
 * rules once for all of them.
 */
final class AncestorFilter {
    private static final int BITS = 2048;

    /** A shorter list is quicker to go through again than to remember. */
    private static final int SHORTEST_REMEMBERED = 16;

    /** The filters of a page whose trees and rules have not changed since this was made. */
    static final class Known {
        private final AncestorFilter empty = new AncestorFilter(new long[BITS / Long.SIZE]);
        private final Map<Element, AncestorFilter> byParent = new HashMap<>();

        AncestorFilter above(Element element) {
            Deque<Element> unknown = new ArrayDeque<>(0);
            Element above = element.parentElement();
            for (; above != null && !byParent.containsKey(above); above = above.parentElement()) {
                element.meter().chargeStep(Cost.DOM_VISIT);
                unknown.push(above);
            }
            AncestorFilter filter = byParent.getOrDefault(above, empty);
            for (Element ancestor : unknown) {
                filter = filter.extended.computeIfAbsent(Keys.of(ancestor), filter::with);
                byParent.put(ancestor, filter);
            }
            return filter;
        }
    }

    private final long[] words;
    private final Map<List<String>, AncestorFilter> extended = new HashMap<>(0);
    private final IdentityHashMap<List<Entry>, List<Entry>> admitted = new IdentityHashMap<>(1);

    private AncestorFilter(long[] words) {
        this.words = words;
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

    /** Those of the rules whose ancestors may all be there. */
    List<Entry> admit(List<Entry> entries) {
        return entries.size() < SHORTEST_REMEMBERED ? sift(entries) : admitted.computeIfAbsent(entries, this::sift);
    }

    private List<Entry> sift(List<Entry> entries) {
        List<Entry> passed = new ArrayList<>(0);
        for (Entry entry : entries) {
            if (mayHaveAll(entry.ancestorBits)) {
                passed.add(entry);
            }
        }
        return passed;
    }

    private AncestorFilter with(List<String> keys) {
        long[] more = words.clone();
        for (int bit : bitsOf(keys)) {
            more[bit / Long.SIZE] |= 1L << bit;
        }
        return new AncestorFilter(more);
    }

    private boolean mayHaveAll(int[] bits) {
        for (int bit : bits) {
            if ((words[bit >> 6] & (1L << bit)) == 0) {
                return false;
            }
        }
        return true;
    }
}
