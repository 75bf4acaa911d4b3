package dev.loopscope.browser.page.css.conditions;

import dev.loopscope.browser.page.Viewport;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Escapes;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.css.values.Units;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.scenario.Device;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** <a href="https://drafts.csswg.org/mediaqueries-4/">Media queries</a>, answered from a window's viewport and the scenario's device. */
public final class MediaQuery {
    private static final Map<String, String> FIXED = Map.ofEntries(
            Map.entry("display-mode", "browser"),
            Map.entry("forced-colors", "none"),
            Map.entry("device-posture", "continuous"),
            Map.entry("prefers-color-scheme", "light"),
            Map.entry("prefers-contrast", "no-preference"),
            Map.entry("prefers-reduced-motion", "no-preference"),
            Map.entry("prefers-reduced-transparency", "no-preference"),
            Map.entry("color-gamut", "srgb"),
            Map.entry("dynamic-range", "standard"),
            Map.entry("scripting", "enabled"),
            Map.entry("update", "fast"),
            Map.entry("overflow-block", "scroll"),
            Map.entry("overflow-inline", "scroll"));

    private final Features features;

    private MediaQuery(Viewport viewport, Device device) {
        Map<String, Double> sizes = new HashMap<>(Map.of(
                "resolution",
                1.0,
                "-webkit-device-pixel-ratio",
                1.0,
                "color",
                8.0,
                "color-index",
                0.0,
                "monochrome",
                0.0,
                "grid",
                0.0,
                "horizontal-viewport-segments",
                1.0,
                "vertical-viewport-segments",
                1.0,
                "-webkit-transform-3d",
                1.0));
        Map.of("", viewport, "device-", Viewport.of(device)).forEach((prefix, area) -> {
            sizes.put(prefix + "width", (double) area.width());
            sizes.put(prefix + "height", (double) area.height());
            sizes.put(prefix + "aspect-ratio", (double) area.width() / area.height());
        });
        Map<String, String> keywords = new HashMap<>(FIXED);
        keywords.put("orientation", viewport.width() > viewport.height() ? "landscape" : "portrait");
        for (String prefix : List.of("", "any-")) {
            keywords.put(prefix + "hover", device.hasTouchScreen() ? "none" : "hover");
            keywords.put(prefix + "pointer", device.hasTouchScreen() ? "coarse" : "fine");
        }
        features = new Features(sizes, keywords, Units.of(viewport));
    }

    /** Answers for the window as it is now. */
    public static MediaQuery in(Window window) {
        return new MediaQuery(window.viewport(), window.world().scenario().device());
    }

    public boolean matches(String list) {
        return list.isBlank()
                || ComponentValue.split(ComponentValue.parse(list), ',').stream()
                        .anyMatch(query -> evaluate(query, features::test) == Truth.TRUE);
    }

    /** Each query of the list in its canonical form. A bad one becomes "not all". */
    public static List<String> canonical(String list) {
        return list.isBlank()
                ? List.of()
                : ComponentValue.split(ComponentValue.parse(list), ',').stream()
                        .map(query -> evaluate(query, test -> Truth.UNKNOWN) == Truth.INVALID
                                ? "not all"
                                : write(query).replaceFirst("^all and ", ""))
                        .toList();
    }

    static String write(List<ComponentValue> condition) {
        StringBuilder text = new StringBuilder();
        for (ComponentValue value : condition) {
            boolean joins = text.isEmpty()
                    || value.is(':')
                    || (value.is('=') && "<>".indexOf(text.charAt(text.length() - 1)) >= 0);
            text.append(joins ? "" : " ");
            if (value.isBlock('(')) {
                text.append('(').append(write(value.children())).append(')');
            } else {
                text.append(
                        value.isNumeric()
                                ? Values.format(value.number()) + value.name()
                                : value.kind() == Kind.IDENT ? Escapes.identifier(value.name()) : value.text());
            }
        }
        return text.toString();
    }

    private static Truth evaluate(List<ComponentValue> query, Function<ComponentValue, Truth> test) {
        Cursor in = new Cursor(query);
        boolean negated = in.take("not");
        if (!negated) {
            in.take("only");
        }
        String type = in.next().keyword();
        if (type.isEmpty() || Names.hasWord("not and or only layer", type)) {
            return Truth.of(query, test);
        }
        Truth all = Truth.of(type.equals("all") || type.equals("screen"));
        if (!in.atEnd()) {
            all = in.take("and") && !in.peek(1).is("or") ? all.and(Truth.of(in.rest(), test)) : Truth.INVALID;
        }
        return negated ? all.not() : all;
    }
}
