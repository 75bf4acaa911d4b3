package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.Declarations;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one block declares, as it was when it was read. */
public final class Longhands {
    public static final List<String> MARGINS = around("margin-%s");
    public static final List<String> PADDINGS = around("padding-%s");
    public static final List<String> BORDER_WIDTHS = around("border-%s-width");

    static final List<String> BORDER_STYLES = around("border-%s-style");

    /** What each logical property sets, in text that runs from left to right. */
    private static final Map<String, List<String>> PHYSICAL = physical();

    private final Map<String, String> normal = new LinkedHashMap<>();
    private final Map<String, String> important = new LinkedHashMap<>(0);

    /** Each element's list of these is looked up in each pass. */
    private final int hash;

    private Longhands(Declarations block) {
        for (String name : block.names()) {
            Map<String, String> target = block.isImportant(name) ? important : normal;
            target.put(name, block.get(name));
            List<String> sides = PHYSICAL.get(name);
            if (sides != null) {
                List<String> words = CssText.split(block.get(name), " ");
                for (int i = 0; i < sides.size() && !words.isEmpty(); i++) {
                    target.put(sides.get(i), words.get(Math.min(i, words.size() - 1)));
                }
            }
        }
        hash = 31 * normal.hashCode() + important.hashCode();
    }

    public static boolean isLogical(String property) {
        return PHYSICAL.containsKey(property);
    }

    /** True if the first is a logical property that sets the second. */
    public static boolean standsFor(String logical, String property) {
        return PHYSICAL.getOrDefault(logical, List.of()).contains(property);
    }

    static Longhands of(Declarations block) {
        return new Longhands(block);
    }

    Map<String, String> normal() {
        return normal;
    }

    Map<String, String> important() {
        return important;
    }

    /** The order counts, as a shorthand with a variable overrules only the longhands before it. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Longhands that
                        && hash == that.hash
                        && List.copyOf(normal.entrySet()).equals(List.copyOf(that.normal.entrySet()))
                        && List.copyOf(important.entrySet()).equals(List.copyOf(that.important.entrySet())));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    private static Map<String, List<String>> physical() {
        Map<String, List<String>> all = new HashMap<>();
        for (String bound : List.of("", "min-", "max-")) {
            all.put(bound + "inline-size", List.of(bound + "width"));
            all.put(bound + "block-size", List.of(bound + "height"));
        }
        for (String edge : List.of("margin-", "padding-", "inset-")) {
            String prefix = edge.equals("inset-") ? "" : edge;
            Map.of(
                            "inline",
                            List.of(prefix + "left", prefix + "right"),
                            "block",
                            List.of(prefix + "top", prefix + "bottom"))
                    .forEach((axis, sides) -> {
                        all.put(edge + axis, sides);
                        all.put(edge + axis + "-start", sides.subList(0, 1));
                        all.put(edge + axis + "-end", sides.subList(1, 2));
                    });
        }
        return Map.copyOf(all);
    }

    static List<String> around(String pattern) {
        return Stream.of("top", "right", "bottom", "left")
                .map(side -> pattern.replace("%s", side))
                .toList();
    }
}
