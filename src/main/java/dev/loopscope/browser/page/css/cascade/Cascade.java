package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.overlays.TopLayer;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Unsupported;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes styles from the blocks that apply. Elements with the same blocks under the same parent style share one. */
final class Cascade {
    private static final int MOST_SHARED = 4_096;

    /** Nothing in the top layer stays in the flow. */
    private static final Longhands OUT_OF_FLOW = Longhands.of(Declarations.parse("position: absolute !important"));

    private record Recipe(Style parent, List<Ranked> blocks) {}

    private final Map<Recipe, Style> shared = new HashMap<>();
    private final Containers containers;

    Cascade(Containers containers) {
        this.containers = containers;
    }

    Style styleFor(Element element, Style parent, List<Ranked> blocks) {
        Recipe recipe = new Recipe(parent, blocks);
        Style style = shared.get(recipe);
        if (style == null) {
            element.meter().charge(Cost.STYLE_UNSHARED);
            StyleBuilder builder = new StyleBuilder(parent, blocks, units -> containers.measure(element, units));
            style = builder.build();
            if (builder.unsimulated != null && style.isDisplayed()) {
                Unsupported.note(element.scope(), "the CSS function " + builder.unsimulated + "()");
            }
            if (shared.size() == MOST_SHARED) {
                shared.clear();
            }
            if (!builder.usesContainerUnits) {
                shared.put(recipe, style);
            }
        }
        boolean inFlow = !style.get("position").equals("absolute")
                && !style.get("position").equals("fixed");
        return inFlow && TopLayer.holds(element) ? styleFor(element, parent, blocks, OUT_OF_FLOW) : style;
    }

    /** The last block is stronger than all the others. Such a style seldom comes twice, so it is not shared. */
    Style styleFor(Element element, Style parent, List<Ranked> blocks, Longhands last) {
        element.meter().charge(Cost.STYLE_UNSHARED);
        List<Ranked> all = new ArrayList<>(blocks);
        all.add(new Ranked(last, Ranked.ANIMATED, Ranked.INLINE));
        return new StyleBuilder(parent, all, units -> containers.measure(element, units)).build();
    }
}
