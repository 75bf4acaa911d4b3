package dev.loopscope.service.posted;

import dev.loopscope.scenario.Har;
import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.JsonText;
import dev.loopscope.service.http.Problem;
import java.util.regex.Pattern;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;

/** What a request's body is. */
enum BodyKind {
    SCENARIO,
    SCRIPT,
    TYPESCRIPT,
    PAGE;

    private static final String BLANKS_AND_COMMENTS = "(?:\\s++|//[^\\r\\n]*+|/\\*(?s:.*?)\\*/)*+";

    private static final String OBJECT_START =
            BLANKS_AND_COMMENTS + "\\{" + BLANKS_AND_COMMENTS + "(?:\"[^\"]*+\"|'[^']*+'|script|html|runtime)\\s*+:";

    /** No script starts like this, so even JSON with comments or the wrong quotes is told apart, and gets an error about JSON. */
    private static final Pattern JSON_OBJECT = Pattern.compile("\\s*+\\{\\s*+}\\s*+\\z|" + OBJECT_START);

    /** A body that is only an array of objects is no useful script, so it is taken for a batch sent to the wrong path. */
    private static final Pattern JSON_ARRAY = Pattern.compile(BLANKS_AND_COMMENTS + "\\[" + OBJECT_START);

    private static final Pattern JSON_ARRAY_END = Pattern.compile("}\\s*+,?\\s*+]\\s*+\\z");

    /** JSON in quotes is a valid script, which does nothing. */
    private static final Pattern QUOTED_JSON =
            Pattern.compile("\\s*+(?:'\\{[^']*+'|\"\\{(?:[^\"\\\\]++|\\\\.)*+\")\\s*+");

    /** What curl sends when the @ before a file's name is left out. */
    private static final Pattern FILE_NAME =
            Pattern.compile("[\\w.~/\\\\:-]{1,255}\\.(?:[cm]?[jt]sx?|html?|json|har|zip)");

    private static final Pattern TAG = Pattern.compile("<[a-zA-Z!][^<>]*+>");
    private static final Pattern CALL = Pattern.compile("\\w\\(");

    static BodyKind of(MediaType label, String body) {
        if (QUOTED_JSON.matcher(body).matches()) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST,
                    "The body is JSON inside quotes. It was encoded twice, or the shell kept the quotes, as cmd.exe does."
                            + " Save the scenario in a file, and use --data-binary @FILE.");
        }
        // A HAR file that was saved as a script or a page would keep its cookies.
        if (Har.startsLikeOne(body)) {
            return SCENARIO;
        }
        return switch (label.getSubtype()) {
            case "json" -> SCENARIO;
            case "javascript", "x-javascript", "ecmascript", "jsx", "tsx", "babel" ->
                isBatch(body) && isJson(body) ? SCENARIO : SCRIPT;
            case "typescript", "x-typescript" -> TYPESCRIPT;
            case "html" -> {
                if (!TAG.matcher(body).find() && CALL.matcher(body).find()) {
                    throw new Problem(
                            HttpStatus.BAD_REQUEST,
                            "The body is labelled as HTML, but has no tag and looks like a script. Send it as text/javascript.");
                }
                yield PAGE;
            }
            case "zip", "x-zip-compressed" ->
                throw new Problem(
                        HttpStatus.BAD_REQUEST,
                        "The body is labelled as a zip, but is none. With curl, use --data-binary @FILE.");
            // What curl, fetch and other clients say when they were told nothing.
            case "x-www-form-urlencoded", "plain", "octet-stream" -> byContent(body);
            default -> {
                if ("json".equals(label.getSubtypeSuffix())) {
                    yield SCENARIO;
                }
                throw new Problem(
                        HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                        "Send the body itself as application/json, application/zip, text/javascript, text/typescript or text/html."
                                + " With curl, use --data-binary @FILE.");
            }
        };
    }

    private static BodyKind byContent(String body) {
        if (JSON_OBJECT.matcher(body).lookingAt() || isBatch(body)) {
            return SCENARIO;
        }
        if (FILE_NAME.matcher(body).matches()) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST,
                    "The body is only a file's name. To send the file with curl, put @ before it: --data-binary @"
                            + body);
        }
        return body.stripLeading().startsWith("<") ? PAGE : SCRIPT;
    }

    private static boolean isBatch(String body) {
        return JSON_ARRAY.matcher(body).lookingAt()
                && JSON_ARRAY_END.matcher(body).find();
    }

    private static boolean isJson(String body) {
        try {
            return JsonText.parse(body).isContainer();
        } catch (InvalidScenarioException notJson) {
            return false;
        }
    }
}
