package dev.loopscope.js.maps;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the name of a function from the text around its start. A source map says where a function came from but not
 * what it was called, and the original may be TypeScript or a part of a Vue file, so this does not parse.
 */
public final class FunctionNames {
    /** How far from a function's start its name is looked for. */
    static final int REACH = 200;

    private static final String NAME = "([\\p{L}_$][\\p{L}\\p{N}_$]*+)";
    private static final String WORD_START = "(?<![\\p{L}\\p{N}_$])";
    private static final Pattern IDENTIFIER = Pattern.compile(NAME);
    private static final Pattern DECLARED = Pattern.compile(
            "(?:export\\s++)?(?:default\\s++)?(?:async\\s++)?(?:function\\b\\s*+\\*?\\s*+|class\\s++(?!extends\\b))"
                    + NAME);

    /** Calls that hand back the function that they are given, or one that stands for it. */
    private static final String WRAPPER = "(?:[\\w$]+\\.)?(?:memo|forwardRef|useCallback|useMemo|computed|observer"
            + "|debounce|throttle|\\$derived\\.by)(?:<[^()]*>)?\\(\\s*+";

    private static final Pattern ASSIGNED = Pattern.compile(WORD_START + "(?:(?:const|let|var)\\s++" + NAME
            + "\\s*+:[^=;\\n]++|" + NAME + "\\s*+)=\\s*+(?:" + WRAPPER + ")*(?:async\\s*+)?$");

    private static final int LINES_LOOKED_AT = 200;
    private static final Pattern HEAD =
            Pattern.compile("(?:export\\s++)?(?:default\\s++)?(?:(?:async\\s++)?function\\b\\s*+\\*?\\s*+" + NAME
                    + "|(?:const|let|var)\\s++" + NAME
                    + "[^=]*+=\\s*+(?:async\\s*+)?(?:function\\b|(?:\\([^()]*+\\)[^=]*+|[\\w$]++\\s*+)=>))");

    private static final Set<String> KEYWORDS =
            Set.of("function", "async", "class", "const", "let", "var", "export", "default", "return", "this");

    private FunctionNames() {}

    /** The name that a function which starts there is declared with, or is assigned to; null if it has neither. */
    public static @Nullable String nameAt(String text, int start) {
        Matcher declared = DECLARED.matcher(text).region(start, Math.min(text.length(), start + REACH));
        if (declared.lookingAt()) {
            return declared.group(1);
        }
        Matcher assigned = ASSIGNED.matcher(text).region(Math.max(0, start - REACH), start);
        return !assigned.find() ? null : assigned.group(assigned.group(1) != null ? 1 : 2);
    }

    /** The named function that is written around that place, going by indentation; null if there is none. */
    static @Nullable String nameAround(String text, int offset) {
        int indent = Integer.MAX_VALUE;
        for (int end = offset, lines = 0; end >= 0 && indent > 0 && lines < LINES_LOOKED_AT; lines++) {
            int start = text.lastIndexOf('\n', end - 1) + 1;
            String line = text.substring(start, Math.min(end, start + REACH));
            String code = line.stripLeading();
            if ((lines == 0 || !code.isEmpty()) && line.length() - code.length() < indent) {
                indent = line.length() - code.length();
                Matcher head = HEAD.matcher(code);
                if (head.lookingAt()) {
                    return head.group(head.group(1) != null ? 1 : 2);
                }
            }
            end = start - 1;
        }
        return null;
    }

    static @Nullable String identifierAt(String text, int start) {
        Matcher word = IDENTIFIER.matcher(text).region(start, Math.min(text.length(), start + REACH));
        return word.lookingAt() && !KEYWORDS.contains(word.group()) ? word.group() : null;
    }

    /** Where the code gives that name to the function which starts there: in its head, or just before it. -1 if not. */
    static int nameTokenOf(String code, int start, String name) {
        String word = WORD_START + "(" + Pattern.quote(name) + ")";
        Matcher inHead = Pattern.compile("[\\w\\s*]*?" + word + "\\s*+(?:[({]|extends\\b)")
                .matcher(code)
                .region(start, Math.min(code.length(), start + REACH));
        if (inHead.lookingAt()) {
            return inHead.start(1);
        }
        Matcher before = Pattern.compile(word + "\\s*+[=:]?[\\s(]*+(?:async\\s*+)?$")
                .matcher(code)
                .region(Math.max(0, start - REACH), start);
        return before.find() ? before.start(1) : -1;
    }
}
