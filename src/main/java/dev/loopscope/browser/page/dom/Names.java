package dev.loopscope.browser.page.dom;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Namespaces, and the rules for names. */
public final class Names {
    public static final String HTML = "http://www.w3.org/1999/xhtml";
    public static final String SVG = "http://www.w3.org/2000/svg";
    public static final String MATHML = "http://www.w3.org/1998/Math/MathML";
    public static final String XLINK = "http://www.w3.org/1999/xlink";
    public static final String XML = "http://www.w3.org/XML/1998/namespace";
    public static final String XMLNS = "http://www.w3.org/2000/xmlns/";

    private static final Set<String> RESERVED = Set.of(
            "annotation-xml color-profile font-face font-face-src font-face-uri font-face-format font-face-name missing-glyph"
                    .split(" "));

    private Names() {}

    /** Lowers ASCII letters only, as HTML does. */
    public static String lower(String name) {
        return shift(name, 'A', 'a');
    }

    public static String upper(String name) {
        return shift(name, 'a', 'A');
    }

    public static boolean isSpace(char c) {
        return c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f';
    }

    /** The words of a text, split at ASCII white space. */
    public static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        for (int start = 0, end = 0; end <= text.length(); end++) {
            if (end == text.length() || isSpace(text.charAt(end))) {
                if (end > start) {
                    words.add(text.substring(start, end));
                }
                start = end + 1;
            }
        }
        return words;
    }

    public static boolean hasWord(String text, String word) {
        for (int at = word.isEmpty() ? -1 : text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
            int end = at + word.length();
            if ((at == 0 || isSpace(text.charAt(at - 1))) && (end == text.length() || isSpace(text.charAt(end)))) {
                return true;
            }
        }
        return false;
    }

    /** {@code backgroundColor} as {@code background-color}. */
    public static String dashed(String camel) {
        StringBuilder dashed = new StringBuilder();
        for (int i = 0; i < camel.length(); i++) {
            char c = camel.charAt(i);
            if (c >= 'A' && c <= 'Z') {
                dashed.append('-').append((char) (c + 'a' - 'A'));
            } else {
                dashed.append(c);
            }
        }
        return dashed.toString();
    }

    /** {@code row-index} as {@code rowIndex}. */
    public static String camel(String dashed) {
        StringBuilder camel = new StringBuilder();
        for (int i = 0; i < dashed.length(); i++) {
            char c = dashed.charAt(i);
            if (c >= 'a' && c <= 'z' && i > 0 && dashed.charAt(i - 1) == '-') {
                camel.setCharAt(camel.length() - 1, (char) (c + 'A' - 'a'));
            } else {
                camel.append(c);
            }
        }
        return camel.toString();
    }

    /** True for a name that a custom element may have. */
    public static boolean isCustom(String name) {
        return name.indexOf('-') > 0
                && name.charAt(0) >= 'a'
                && name.charAt(0) <= 'z'
                && name.equals(lower(name))
                && isElementName(name)
                && !RESERVED.contains(name);
    }

    public static boolean isElementName(String name) {
        if (name.isEmpty() || isLetter(name.charAt(0))) {
            return !name.isEmpty() && lacksDelimiters(name);
        }
        return "-.0123456789".indexOf(name.charAt(0)) < 0
                && name.chars().allMatch(c -> c >= 0x80 || Character.isLetterOrDigit(c) || "-.:_".indexOf(c) >= 0);
    }

    public static boolean isAttributeName(String name) {
        return !name.isEmpty() && lacksDelimiters(name) && name.indexOf('=') < 0;
    }

    private static boolean lacksDelimiters(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c <= '>' && (isSpace(c) || c == 0 || c == '/' || c == '>')) {
                return false;
            }
        }
        return true;
    }

    private static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    private static String shift(String name, char from, char to) {
        char[] shifted = null;
        for (int i = 0; i < name.length(); i++) {
            int letter = name.charAt(i) - from;
            if (letter >= 0 && letter < 26) {
                shifted = shifted == null ? name.toCharArray() : shifted;
                shifted[i] = (char) (to + letter);
            }
        }
        return shifted == null ? name : new String(shifted);
    }
}
