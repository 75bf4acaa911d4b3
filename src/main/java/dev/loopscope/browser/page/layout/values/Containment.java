package dev.loopscope.browser.page.layout.values;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Names;
import java.util.List;

/**
 * What <a href="https://drafts.csswg.org/css-contain/">containment</a> a style asks for, by any property.
 *
 * @param width its content does not count towards its width
 */
public record Containment(boolean width, boolean height, boolean layout, boolean paint) {
    private static final Containment NONE = new Containment(false, false, false, false);
    private static final List<String> EFFECTS = List.of("perspective", "filter", "backdrop-filter");
    private static final String FORESEEN =
            "transform translate rotate scale perspective filter backdrop-filter contain";

    static Containment of(BoxStyle css) {
        String visibility = css.get("content-visibility");
        boolean skips = visibility.equals("auto") || visibility.equals("hidden");
        if (!skips && !css.has("contain") && !css.has("container-type")) {
            return NONE;
        }
        List<String> words = Names.words(css.get("contain") + " " + css.get("container-type"));
        boolean size = words.contains("size") || words.contains("strict");
        boolean content = skips || words.contains("content") || words.contains("strict");
        return new Containment(
                size || words.contains("inline-size"),
                size,
                content || words.contains("layout"),
                content || words.contains("paint"));
    }

    /** True if a transform or the like makes it the containing block of all that is positioned in it. */
    public static boolean holdsFixedByEffect(Style style) {
        return BoxStyle.isTransformed(style)
                || style.get("transform-style").equals("preserve-3d")
                || EFFECTS.stream().map(style::get).anyMatch(value -> !value.isEmpty() && !value.equals("none"))
                || CssText.split(style.get("will-change"), ", ").stream()
                        .anyMatch(name -> Names.hasWord(FORESEEN, name));
    }

    /** True if floats and margins stay inside it. */
    public boolean isolates() {
        return width || layout || paint;
    }
}
