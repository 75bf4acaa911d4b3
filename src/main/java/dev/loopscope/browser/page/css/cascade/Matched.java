package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.dom.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The blocks that apply to one element and to each of its pseudo-elements, weakest first. */
final class Matched {
    private static final List<String> TEXT_SIZES = List.of("font-size", "float", "initial-letter");
    private static final List<String> BOX_SIZES =
            List.of("height", "max-height", "padding-top", "padding-left", "margin-top", "display");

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

    /** A pseudo-element that layout has no box for, and that a rule gives a size; null if there is none. */
    @Nullable
    String sizedWithoutBox(Element origin) {
        if (ofPseudoElements.isEmpty()) {
            return null;
        }
        if (declaresAny("first-letter", TEXT_SIZES) || declares("first-line", "font-size")) {
            return "the size of ::first-letter and ::first-line";
        }
        return origin.is("details") && declaresAny("details-content", BOX_SIZES)
                ? "the size of ::details-content"
                : null;
    }

    /** True if a rule may give the element itself a transition or an animation. */
    boolean mayAnimate() {
        return declares("", "transition-duration")
                || declares("", "transition-delay")
                || declares("", "animation-name");
    }

    /** It ranks below all the others. */
    void addWeakest(Ranked block) {
        own.add(0, block);
    }

    boolean animatesMarker() {
        return declares("marker", "animation-name") || declares("marker", "transition-duration");
    }

    private boolean declaresAny(String pseudoElement, List<String> properties) {
        return !of(pseudoElement).isEmpty() && properties.stream().anyMatch(name -> declares(pseudoElement, name));
    }

    /** False if that pseudo-element surely has no box. Resets such as {@code *, ::before} match nearly everything. */
    boolean givesContent(String pseudoElement) {
        return declares(pseudoElement, "content");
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
