package dev.loopscope.browser.page.layout.sizing;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import org.jspecify.annotations.Nullable;

/** A fieldset's legend, which sits on a top border of that width whatever the fieldset's display. */
record Legend(Sizing sizing, Fragment fragment, double border) {
    static @Nullable Legend of(Formatter formatter, Box fieldset, double innerWidth) {
        Box legend = fieldset.legend();
        if (legend == null) {
            return null;
        }
        Sizing sizing = new Sizing(formatter, legend, innerWidth, Double.NaN);
        return new Legend(
                sizing, sizing.shrinkToFit(innerWidth), fieldset.css().border.top());
    }

    /** The room that it takes from the fieldset's content. */
    Sides beyondBorder() {
        return new Sides(Math.max(0, fragment.height() + sizing.margin.bottom() - border), 0, 0, 0);
    }

    void placeIn(FragmentBuilder fieldset) {
        Sides margin = fieldset.marginIn(fieldset.innerWidth, sizing, fragment);
        double top = Math.max(0, LayoutUnit.snap((border - fragment.height()) / 2));
        fieldset.place(fragment, margin.left(), top - fieldset.edges.top(), margin);
    }
}
