package dev.loopscope.scenario;

import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.json.JsonMapper;

/** Parses JSON that a person wrote, so that a fault is told by its line and column. */
public final class JsonText {
    private static final int MAX_DEPTH = 100;

    /** A tree takes about 50 bytes for each token, however short, so the size of a body does not bound it. */
    private static final int MAX_TOKENS = 2_100_000;

    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .maxTokenCount(MAX_TOKENS)
                            .build())
                    .build())
            .build();

    private JsonText() {}

    /** Parses one JSON value, or throws an {@link InvalidScenarioException}. */
    public static JsonNode parse(String json) {
        try {
            return MAPPER.readTree(withoutByteOrderMark(json));
        } catch (StreamConstraintsException e) {
            throw new InvalidScenarioException(
                    "",
                    "The JSON nests over " + MAX_DEPTH
                            + " levels deep, has over two million parts, or has an overlong name or number. Give large data as a string.");
        } catch (JacksonException e) {
            throw new InvalidScenarioException("", "The JSON is not valid" + place(e) + ": " + cause(e));
        }
    }

    /** Drops the mark that some editors put at the start of a UTF-8 file. */
    public static String withoutByteOrderMark(String text) {
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private static String place(JacksonException e) {
        TokenStreamLocation at = e.getLocation();
        return at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
    }

    private static String cause(JacksonException e) {
        if (e instanceof MismatchedInputException) {
            return "more text follows the first value.";
        }
        // Jackson's asides name its own settings, which the sender cannot change.
        return e.getOriginalMessage()
                .replaceFirst("(?s)( \\((start marker|for \\w+ starting|not recognized)|: enable `).*", "");
    }
}
