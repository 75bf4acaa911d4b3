package dev.loopscope.browser.page.css.cascade;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The blocks that apply to one element and to each of its pseudo-elements, weakest first. */
final class Matched {
    private final List<Ranked> own = new ArrayList<>();
    private final Map<String, List<Ranked>> ofPseudoElements = new HashMap<>(0);

    /** Whether a rule in {@code @starting-style} matched. */
    boolean hasStartingStyle;

    /** The name is such as "before", or empty for the element itself. */
    List<Ranked> of(String pseudoElement) {
        return pseudoElement.isEmpty() ? own : ofPseudoElements.getOrDefault(pseudoElement, List.of());
    }

    void add(String pseudoElement, Ranked block) {
        (pseudoElement.isEmpty() ? own : ofPseudoElements.computeIfAbsent(pseudoElement, unused -> new ArrayList<>(2)))
                .add(block);
    }

    /** True if a rule makes its first letter or line another size. Layout has no boxes for those. */
    boolean resizesFirstText() {
        return resizes("first-letter") || resizes("first-line");
    }

    /** False if that pseudo-element surely has no box. Resets such as {@code *, ::before} match nearly everything. */
    boolean givesContent(String pseudoElement) {
        return declares(pseudoElement, "content");
    }

    private boolean resizes(String pseudoElement) {
        return declares(pseudoElement, "font-size") || declares(pseudoElement, "float");
    }

    private boolean declares(String pseudoElement, String property) {
        List<Ranked> blocks = of(pseudoElement);
        for (int i = 0; i < blocks.size(); i++) {
            if (blocks.get(i).block().declares(property)) {
                return true;
            }
        }
        return false;
    }
}
