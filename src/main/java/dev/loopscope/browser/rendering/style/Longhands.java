package dev.loopscope.browser.rendering.style;

import dev.loopscope.browser.dom.style.Declarations;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What one block declares, as it was when it was read. */
public record Longhands(Map<String, String> normal, Map<String, String> important) {
    public static final List<String> MARGINS = around("margin-%s");
    public static final List<String> PADDINGS = around("padding-%s");
    public static final List<String> BORDER_WIDTHS = around("border-%s-width");

    static final List<String> BORDER_STYLES = around("border-%s-style");

    static Longhands of(Declarations block) {
        Longhands values = new Longhands(new LinkedHashMap<>(), new LinkedHashMap<>(0));
        for (String name : block.names()) {
            (block.isImportant(name) ? values.important : values.normal).put(name, block.get(name));
        }
        return values;
    }

    static List<String> around(String pattern) {
        return Stream.of("top", "right", "bottom", "left")
                .map(side -> pattern.replace("%s", side))
                .toList();
    }
}
