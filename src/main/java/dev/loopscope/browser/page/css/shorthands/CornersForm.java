package dev.loopscope.browser.page.css.shorthands;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.values.Repeats;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** {@code border-radius}: corners, clockwise from the top left, and after a slash their heights if those differ. */
final class CornersForm implements Form {
    private final List<String> corners = Properties.longhandsOf("border-radius");

    /** Padding takes the same values, in the same pattern. */
    private final SidesForm axis = SidesForm.of(Properties.longhandsOf("padding"));

    @Override
    public @Nullable Map<String, String> split(List<ComponentValue> value) {
        List<List<ComponentValue>> axes = ComponentValue.split(value, '/');
        Map<String, String> widths = axis.split(axes.get(0));
        Map<String, String> heights = axis.split(axes.get(axes.size() - 1));
        if (axes.size() > 2 || widths == null || heights == null) {
            return null;
        }
        Map<String, String> radii = new HashMap<>();
        for (int i = 0; i < corners.size(); i++) {
            String side = axis.longhands().get(i);
            radii.put(
                    corners.get(i),
                    Repeats.shortest(List.of(widths.getOrDefault(side, ""), heights.getOrDefault(side, ""))));
        }
        return radii;
    }

    @Override
    public String join(UnaryOperator<String> valueOf, boolean computed) {
        List<List<String>> radii = corners.stream()
                .map(corner -> CssText.split(valueOf.apply(corner), " "))
                .toList();
        String widths =
                Repeats.shortest(radii.stream().map(radius -> radius.get(0)).toList());
        String heights = Repeats.shortest(
                radii.stream().map(radius -> radius.get(radius.size() - 1)).toList());
        return widths.equals(heights) ? widths : widths + " / " + heights;
    }
}
