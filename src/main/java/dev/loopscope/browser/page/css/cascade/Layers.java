package dev.loopscope.browser.page.css.cascade;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** <a href="https://drafts.csswg.org/css-cascade-5/#layer-ordering">Ranks layers</a>: siblings as they first appear, and each above those inside it. */
final class Layers {
    private Layers() {}

    /** By full name. A greater rank wins. */
    static Map<String, Integer> rank(List<String> declared) {
        Map<String, Integer> firstSeen = new HashMap<>();
        Map<String, int[]> paths = new LinkedHashMap<>();
        for (String name : declared) {
            String[] parts = name.split("\\.", -1);
            int[] path = new int[parts.length + 1];
            int parent = -1;
            for (int i = 0; i < parts.length; i++) {
                firstSeen.putIfAbsent(parent + " " + parts[i], firstSeen.size());
                parent = firstSeen.getOrDefault(parent + " " + parts[i], 0);
                path[i] = parent;
            }
            // A layer's own rules count as its last child.
            path[parts.length] = Integer.MAX_VALUE;
            paths.put(name, path);
        }
        Map<String, Integer> ranks = new HashMap<>();
        paths.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Arrays::compare))
                .forEach(layer -> ranks.put(layer.getKey(), ranks.size()));
        return ranks;
    }
}
