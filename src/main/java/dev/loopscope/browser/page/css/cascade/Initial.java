package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.Declarations;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** What the cascade knows of each property: its initial value, and whether it is inherited or can move a box. */
final class Initial {
    private static final String INHERITED = """
            color: black; font-size: 16px; font-weight: 400; font-style: normal; font-family: "Times New Roman";
            line-height: normal; letter-spacing: normal; text-align: start; text-transform: none; text-indent: 0px;
            white-space: normal; visibility: visible; cursor: auto; pointer-events: auto; direction: ltr;
            list-style-type: disc""";
    private static final String OTHERS = """
            display: inline; position: static; float: none; box-sizing: content-box; overflow: visible; z-index: auto;
            width: auto; height: auto; min-width: 0px; min-height: 0px; max-width: none; max-height: none; inset: auto;
            margin: 0px; padding: 0px; border: 0px none currentcolor; border-radius: 0px; opacity: 1; transform: none;
            background-color: transparent; background-image: none; box-shadow: none; filter: none; text-decoration: none;
            flex-direction: row; flex-wrap: nowrap; flex: 0 1 auto; gap: normal; align-items: normal;
            justify-content: normal; vertical-align: baseline; content: normal; scroll-behavior: auto""";

    private static final Map<String, String> INHERITED_VALUES =
            Longhands.of(Declarations.parse(INHERITED)).normal();
    private static final Map<String, String> VALUES =
            Longhands.of(Declarations.parse(INHERITED + ";" + OTHERS)).normal();
    private static final Pattern PAINT_ONLY = Pattern.compile(
            "--.*|.*color|.*shadow|.*radius|(background|outline|transition|animation|text-decoration|transform).*"
                    + "|opacity|filter|visibility|cursor|pointer-events|z-index|translate|rotate|scale|will-change");

    private Initial() {}

    static Set<String> names() {
        return VALUES.keySet();
    }

    static String valueOf(String name) {
        return VALUES.getOrDefault(name, "");
    }

    static boolean isInherited(String name) {
        return INHERITED_VALUES.containsKey(name) || name.startsWith("--");
    }

    static boolean movesBoxes(String name) {
        return !PAINT_ONLY.matcher(name).matches();
    }
}
