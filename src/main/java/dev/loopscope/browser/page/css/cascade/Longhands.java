package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.Declarations.Declared;
import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.Property;
import dev.loopscope.browser.page.dom.Names;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one block declares, as it was when it was read, by physical longhand. */
public final class Longhands {
    public static final List<String> MARGINS = Properties.longhandsOf("margin");
    public static final List<String> PADDINGS = Properties.longhandsOf("padding");
    public static final List<String> BORDER_WIDTHS = Properties.longhandsOf("border-width");

    static final List<String> BORDER_STYLES = Properties.longhandsOf("border-style");

    /** What each logical longhand stands for, in text that runs from left to right. */
    private static final Map<String, String> PHYSICAL = physicalNames();

    /** The same, in text that runs from right to left. */
    private static final Map<String, String> MIRRORED = PHYSICAL.entrySet().stream()
            .collect(Collectors.toMap(
                    Map.Entry::getKey,
                    logical -> logical.getValue().contains("left")
                            ? logical.getValue().replace("left", "right")
                            : logical.getValue().replace("right", "left")));

    private final Map<String, Declared> normal = new LinkedHashMap<>();
    private final Map<String, Declared> important = new LinkedHashMap<>(0);

    /** Each element's list of these is looked up in each pass. */
    private final int hash;

    /** The same for text that runs from right to left; null if that makes no difference. */
    private final @Nullable Longhands mirrored;

    private Longhands(Declarations block, boolean rightToLeft) {
        block.forEach((name, declared) -> {
            Map<String, Declared> target = declared.important() ? important : normal;
            if (name.equals("all")) {
                Properties.longhands().stream()
                        .map(Property::name)
                        .filter(each -> !Names.hasWord("all direction unicode-bidi", each))
                        .forEach(each -> target.put(physical(each, rightToLeft), declared));
            } else {
                target.put(physical(name, rightToLeft), declared);
            }
        });
        boolean hasSides =
                !rightToLeft && block.anyName(name -> !Objects.equals(PHYSICAL.get(name), MIRRORED.get(name)));
        mirrored = hasSides ? new Longhands(block, true) : null;
        hash = 31 * normal.hashCode() + important.hashCode();
    }

    public static Longhands of(Declarations block) {
        return new Longhands(block, false);
    }

    /** Any but a logical longhand stands for itself. */
    public static String physical(String longhand, boolean rightToLeft) {
        return (rightToLeft ? MIRRORED : PHYSICAL).getOrDefault(longhand, longhand);
    }

    public static boolean isLogical(String property) {
        return PHYSICAL.containsKey(Properties.longhandsOf(property).get(0));
    }

    /** True if the first is a logical property that sets the second. */
    public static boolean standsFor(String logical, String property) {
        return Properties.longhandsOf(logical).stream().anyMatch(longhand -> property.equals(PHYSICAL.get(longhand)));
    }

    /** True if one of two different longhands stands for the other, in text of either direction. */
    public static boolean mayCoincide(String one, String other) {
        return other.equals(PHYSICAL.get(one))
                || other.equals(MIRRORED.get(one))
                || one.equals(PHYSICAL.get(other))
                || one.equals(MIRRORED.get(other));
    }

    Longhands mirrored() {
        return mirrored == null ? this : mirrored;
    }

    Map<String, Declared> normal() {
        return normal;
    }

    Map<String, Declared> important() {
        return important;
    }

    boolean declares(String longhand) {
        return normal.containsKey(longhand) || important.containsKey(longhand);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Longhands that
                        && hash == that.hash
                        && normal.equals(that.normal)
                        && important.equals(that.important)
                        && Objects.equals(mirrored, that.mirrored));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    private static Map<String, String> physicalNames() {
        List<String> pairs = Names.words("""
                inline-size width block-size height inline-start left inline-end right block-start top block-end bottom
                start-start top-left start-end top-right end-start bottom-left end-end bottom-right -inline -x -block -y""");
        Map<String, String> all = new HashMap<>();
        for (Property property : Properties.longhands()) {
            for (int i = 0; i < pairs.size(); i += 2) {
                String name =
                        property.name().replace(pairs.get(i), pairs.get(i + 1)).replace("inset-", "");
                if (property.name().contains(pairs.get(i)) && Properties.longhand(name) != null) {
                    all.putIfAbsent(property.name(), name);
                }
            }
        }
        return Map.copyOf(all);
    }
}
