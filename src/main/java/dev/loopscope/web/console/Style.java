package dev.loopscope.web.console;

/** The terminal colours of {@code colors: true}. */
enum Style {
    SPECIAL(36, 39),
    NUMBER(33, 39),
    ABSENT(90, 39),
    NULL(1, 22),
    TEXT(32, 39),
    DATE(35, 39),
    PATTERN(31, 39);

    private final int on;
    private final int off;

    Style(int on, int off) {
        this.on = on;
        this.off = off;
    }

    String apply(String text, InspectOptions options) {
        return options.colors ? "\033[" + on + "m" + text + "\033[" + off + "m" : text;
    }

    /** The function that custom inspect functions get as {@code options.stylize}. */
    static String stylize(String text, String name, InspectOptions options) {
        return switch (name) {
            case "special" -> SPECIAL.apply(text, options);
            case "number", "bigint", "boolean" -> NUMBER.apply(text, options);
            case "undefined" -> ABSENT.apply(text, options);
            case "null" -> NULL.apply(text, options);
            case "string", "symbol" -> TEXT.apply(text, options);
            case "date" -> DATE.apply(text, options);
            case "regexp" -> PATTERN.apply(text, options);
            default -> text;
        };
    }
}
