package dev.loopscope.service.posted;

import dev.loopscope.result.Finding;
import dev.loopscope.result.Location;
import dev.loopscope.result.Outcome;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;

/** Notices a file that {@code curl -d} joined into one line. The first // comment then swallows all the rest, and statements with no semicolons run together. */
final class StrippedNewlines {
    private static final Pattern SCRIPT_EDGE = Pattern.compile("(?i)<(/?)script\\b[^<>]*+>");

    /** With a Content-Type other than curl's default, the comment counts only if it seems to hold code. */
    private static final Pattern CODE = Pattern.compile("\\w\\([^()]{0,200}+[()]|=>|\\w = |;\\w");

    /** A minified file ends in this comment, which hides nothing. */
    private static final Pattern SOURCE_MAP = Pattern.compile("//# sourceMappingURL=[^\\s<]*+\\s*+(?:\\z|</)");

    /** A slash after one of these starts a regular expression. */
    private static final String BEFORE_PATTERN = "(,=:[!&|?;";

    /** The end of one statement, and the first letter of the next. */
    private static final Pattern JOINT = Pattern.compile("(?:[\\w$)\\]}'\"`]|\\+\\+|--)[ \\t]*+[A-Za-z_$]\\z");

    private static final int LONGEST_JOINT = 200;

    private final BodyKind kind;
    private final String body;
    private final MediaType label;

    private StrippedNewlines(BodyKind kind, String body, MediaType label) {
        this.kind = kind;
        this.body = body;
        this.label = label;
    }

    /** Null unless the body is a script or a page on one line. */
    static @Nullable StrippedNewlines suspectedIn(BodyKind kind, String body, MediaType label) {
        return kind == BodyKind.SCENARIO || body.indexOf('\n') >= 0 || body.indexOf('\r') >= 0
                ? null
                : new StrippedNewlines(kind, body, label);
    }

    /** A warning if that syntax error lies where one statement seems to end and another to begin. */
    @Nullable
    Finding joinedStatements(Outcome syntaxError) {
        Location place = syntaxError.location();
        // No statement begins among a call's arguments.
        if (place == null
                || place.column() > body.length()
                || syntaxError.message().contains("argument list")) {
            return null;
        }
        int column = place.column();
        return JOINT.matcher(body)
                        .region(Math.max(0, column - LONGEST_JOINT), column)
                        .find()
                ? warning(
                        "The body is one line, and two statements seem to run together at column " + column + ".",
                        place)
                : null;
    }

    /** A warning if a comment hides the rest of the code. */
    @Nullable
    Finding hiddenCode() {
        int comment = kind == BodyKind.PAGE
                ? commentInPage(body)
                : body.startsWith("#!") ? 0 : comment(body, 0, body.length());
        boolean isCurlsLabel = label.equalsTypeAndSubtype(MediaType.APPLICATION_FORM_URLENCODED);
        if (comment < 0
                || SOURCE_MAP.matcher(body).region(comment, body.length()).lookingAt()
                || !(isCurlsLabel || CODE.matcher(body).find(comment))) {
            return null;
        }
        return warning(
                "The body is one line, so the comment at column " + (comment + 1) + " hides all the code after it.",
                new Location(kind == BodyKind.PAGE ? "index.html" : "main.js", 1, comment + 1));
    }

    private static Finding warning(String effect, Location place) {
        return new Finding(
                FindingRule.NEWLINES_STRIPPED,
                Severity.WARNING,
                effect + " curl -d strips a file's newlines; --data-binary keeps them.",
                "Send the file with curl --data-binary @FILE.",
                place);
    }

    private static int commentInPage(String page) {
        Matcher edge = SCRIPT_EDGE.matcher(page);
        int start = -1;
        while (edge.find()) {
            if (edge.group(1).isEmpty()) {
                start = start < 0 ? edge.end() : start;
            } else if (start >= 0) {
                int comment = comment(page, start, edge.start());
                if (comment >= 0) {
                    return comment;
                }
                start = -1;
            }
        }
        return -1;
    }

    /** Where the first // stands outside strings, patterns and block comments, or -1. */
    private static int comment(String code, int start, int end) {
        String closer = "";
        char last = ';';
        int at = start;
        while (at < end) {
            char next = code.charAt(at);
            int length = 1;
            if (next == '\\' && !closer.equals("*/")) {
                length = 2;
            } else if (!closer.isEmpty()) {
                if (code.startsWith(closer, at)) {
                    length = closer.length();
                    closer = "";
                }
            } else if (code.startsWith("//", at)) {
                return at;
            } else if (code.startsWith("/*", at)) {
                length = 2;
                closer = "*/";
            } else if (next == '"' || next == '\'' || next == '`') {
                closer = String.valueOf(next);
            } else if (next == '/' && BEFORE_PATTERN.indexOf(last) >= 0) {
                closer = "/";
            }
            last = next == ' ' ? last : next;
            at += length;
        }
        return -1;
    }
}
