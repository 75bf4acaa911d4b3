package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.Length;
import java.util.List;

/** The <a href="https://drafts.csswg.org/css-backgrounds/#corners">rounded corners</a> of a box, clockwise from the top left. */
final class Corners {
    private static final List<String> RADII = List.of(
            "border-top-left-radius",
            "border-top-right-radius",
            "border-bottom-right-radius",
            "border-bottom-left-radius");

    private final Rect box;
    private final double[] across = new double[4];
    private final double[] down = new double[4];

    Corners(Style style, Rect box) {
        this.box = box;
        for (int i = 0; i < RADII.size(); i++) {
            String value = style.get(RADII.get(i));
            if (!value.equals("0px")) {
                List<String> radii = CssText.split(value, " ");
                across[i] = LayoutUnit.or(Length.pixels(radii.get(0), box.width(), style), 0);
                down[i] = LayoutUnit.or(Length.pixels(radii.get(radii.size() - 1), box.height(), style), 0);
            }
        }
    }

    /** True if they cut off all of that pixel, which is counted from the corner of the box. */
    boolean cutOff(Rect pixel) {
        // All radii shrink alike until no two on one side overlap.
        double scale = Math.min(
                1,
                Math.min(
                        box.width() / Math.max(across[0] + across[1], across[2] + across[3]),
                        box.height() / Math.max(down[0] + down[3], down[1] + down[2])));
        for (int i = 0; i < RADII.size(); i++) {
            if (across[i] > 0 && down[i] > 0) {
                double fromSide = i == 0 || i == 3 ? pixel.right() : box.width() - pixel.x();
                double fromEnd = i < 2 ? pixel.bottom() : box.height() - pixel.y();
                double intoX = Math.max(0, 1 - fromSide / (across[i] * scale));
                double intoY = Math.max(0, 1 - fromEnd / (down[i] * scale));
                if (intoX * intoX + intoY * intoY > 1) {
                    return true;
                }
            }
        }
        return false;
    }
}
