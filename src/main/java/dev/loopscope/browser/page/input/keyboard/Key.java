package dev.loopscope.browser.page.input.keyboard;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A key of a US keyboard, by the name that {@code KeyboardEvent.key} gives it, and the modifiers that are held for it. */
public record Key(String name, String code, int keyCode, boolean shifted, Set<String> held) {
    private static final Map<String, Integer> NAMED = Map.ofEntries(
            Map.entry("Backspace", 8),
            Map.entry("Tab", 9),
            Map.entry("Enter", 13),
            Map.entry("Shift", 16),
            Map.entry("Control", 17),
            Map.entry("Alt", 18),
            Map.entry("CapsLock", 20),
            Map.entry("Escape", 27),
            Map.entry("PageUp", 33),
            Map.entry("PageDown", 34),
            Map.entry("End", 35),
            Map.entry("Home", 36),
            Map.entry("ArrowLeft", 37),
            Map.entry("ArrowUp", 38),
            Map.entry("ArrowRight", 39),
            Map.entry("ArrowDown", 40),
            Map.entry("Insert", 45),
            Map.entry("Delete", 46),
            Map.entry("Meta", 91));

    private static final String SIGNS = ";=,-./`[\\]'";
    private static final String SHIFTED_SIGNS = ":+<_>?~{|}\"";
    private static final String SHIFTED_DIGITS = ")!@#$%^&*(";
    private static final List<String> SIGN_CODES = List.of(
            "Semicolon Equal Comma Minus Period Slash Backquote BracketLeft Backslash BracketRight Quote".split(" "));

    private static final Pattern CHORD = Pattern.compile("(?i)(Control|Ctrl|Shift|Alt|Meta|Cmd)\\+(?=.)");

    /** What people call some keys, in lower case. No browser gives a key one of these names. */
    private static final Map<String, String> NICKNAMES = Map.of(
            "ctrl",
            "Control",
            "cmd",
            "Meta",
            "esc",
            "Escape",
            "return",
            "Enter",
            "del",
            "Delete",
            "space",
            " ",
            "up",
            "ArrowUp",
            "down",
            "ArrowDown",
            "left",
            "ArrowLeft",
            "right",
            "ArrowRight");

    Key(String name, String code, int keyCode, boolean shifted) {
        this(name, code, keyCode, shifted, Set.of());
    }

    /** The keys of "Control+Shift+a" and the like, in the order in which they go down. */
    public static List<Key> chord(String text) {
        List<Key> keys = new ArrayList<>();
        Set<String> held = new HashSet<>();
        Matcher modifier = CHORD.matcher(text);
        while (modifier.lookingAt()) {
            String name = standardName(modifier.group(1));
            if (!held.contains(name)) {
                keys.add(named(name).holding(held));
                held.add(name);
            }
            modifier.region(modifier.end(), text.length());
        }
        keys.add(named(standardName(text.substring(modifier.regionStart()))).holding(held));
        return keys;
    }

    private static String standardName(String written) {
        return NAMED.keySet().stream()
                .filter(written::equalsIgnoreCase)
                .findAny()
                .orElseGet(() -> NICKNAMES.getOrDefault(written.toLowerCase(Locale.ROOT), written));
    }

    private Key holding(Set<String> modifiers) {
        return new Key(name, code, keyCode, shifted, Set.copyOf(modifiers));
    }

    boolean isWith(String modifier) {
        return held.contains(modifier);
    }

    static Key named(String name) {
        if (NAMED.containsKey(name)) {
            String side = name.matches("Shift|Control|Alt|Meta") ? "Left" : "";
            return new Key(name, name + side, NAMED.get(name), name.equals("Shift"));
        }
        if (name.matches("F([1-9]|1[0-2])")) {
            return new Key(name, name, 111 + Integer.parseInt(name.substring(1)), false);
        }
        return name.length() == 1 ? character(name, name.charAt(0)) : new Key(name, "", 0, false);
    }

    /** The key that types that character. */
    public static Key typing(int codePoint) {
        return named(codePoint == '\n' ? "Enter" : codePoint == '\t' ? "Tab" : Character.toString(codePoint));
    }

    private static Key character(String name, char typed) {
        char upper = Character.toUpperCase(typed);
        int digit = typed >= '0' && typed <= '9' ? typed - '0' : SHIFTED_DIGITS.indexOf(typed);
        int sign = Math.max(SIGNS.indexOf(typed), SHIFTED_SIGNS.indexOf(typed));
        if (typed < 128 && Character.isLetter(typed)) {
            return new Key(name, "Key" + upper, upper, typed == upper);
        } else if (digit >= 0) {
            return new Key(name, "Digit" + digit, '0' + digit, !Character.isDigit(typed));
        } else if (sign >= 0) {
            return new Key(name, SIGN_CODES.get(sign), sign < 7 ? 186 + sign : 212 + sign, SIGNS.indexOf(typed) < 0);
        }
        return typed == ' ' ? new Key(name, "Space", ' ', false) : new Key(name, "", 0, false);
    }

    boolean is(String other) {
        return name.equals(other);
    }

    /** What {@code keypress} reports; 0 for a key that has no such event. */
    int charCode() {
        if (isWith("Control") || isWith("Alt") || isWith("Meta")) {
            return 0;
        }
        return is("Enter") ? '\r' : name.codePointCount(0, name.length()) == 1 ? name.codePointAt(0) : 0;
    }
}
