package dev.loopscope.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Reads HTTP Archive files, and cleans them of secrets.
 *
 * <p>Anyone who has a saved scenario's id can read it, so cleaning writes the file anew from the few parts that a
 * replay needs. Nothing of a request but its method and address is among them.
 */
public final class Har {
    /** Cookies, credentials, and the headers in which servers hand out tokens. */
    private static final Pattern SECRET_HEADER =
            Pattern.compile("cookie|auth|token|secret|session|passw|csrf|xsrf|jwt|signature|key$|credential");

    /** The content is recorded decoded, so these no longer describe it. */
    private static final Set<String> TRANSFER_HEADERS =
            Set.of("content-encoding", "content-length", "transfer-encoding");

    private static final Pattern START = Pattern.compile(
            "\\uFEFF?\\s*+\\{\\s*+\"log\"\\s*+:\\s*+\\{\\s*+\"(?:version|creator|browser|pages|entries)\"");

    /**
     * One recorded answer.
     *
     * @param status 0 if the request failed
     * @param text null if the recording left the content out
     * @param file where the recording keeps the content instead, relative to itself
     */
    public record Entry(
            String method,
            String url,
            double timeMs,
            int status,
            Map<String, String> headers,
            @Nullable String text,
            boolean isBase64,
            @Nullable String file) {

        /** Null if the content was left out, or is not the base64 that it claims to be. */
        public byte @Nullable [] bytes() {
            try {
                return text == null ? null : isBase64 ? Base64.getMimeDecoder().decode(text) : text.getBytes(UTF_8);
            } catch (IllegalArgumentException e) {
                return null;
            }
        }

        public boolean isPage() {
            return method.equals("GET")
                    && status == 200
                    && headers.getOrDefault("content-type", "").startsWith("text/html");
        }
    }

    private Har() {}

    public static boolean isNamed(String file) {
        return file.regionMatches(true, file.length() - 4, ".har", 0, 4)
                || file.regionMatches(true, file.length() - 9, ".har.json", 0, 9);
    }

    /** False for a file that only has the name. Such a file holds no recording, and stays as it is. */
    public static boolean isOne(String name, String text) {
        return isNamed(name) && text.contains("\"entries\"") && text.contains("\"log\"");
    }

    /** True if the text starts as a HAR file does, whatever it is called. */
    public static boolean startsLikeOne(String text) {
        return START.matcher(text).lookingAt();
    }

    public static boolean isUnreadable(String name, String text) {
        try {
            if (isOne(name, text)) {
                read(name, text);
            }
            return false;
        } catch (InvalidScenarioException e) {
            return true;
        }
    }

    /** The entries in their order, without secrets. A complaint quotes nothing of the text. */
    public static List<Entry> read(String name, String text) {
        JsonNode entries;
        try {
            entries = JsonText.parse(text).path("log").path("entries");
        } catch (InvalidScenarioException e) {
            throw new InvalidScenarioException(Fields.keyed("files", name), "is not valid JSON, as a HAR file is.");
        }
        if (!entries.isArray()) {
            throw new InvalidScenarioException(Fields.keyed("files", name), "has no log.entries, as a HAR file has.");
        }
        return entries.valueStream().map(Har::entry).toList();
    }

    /** Cleaning a clean file changes nothing. */
    public static String clean(String name, String text) {
        return textOf(read(name, text));
    }

    /** An address as it stands in a clean file. */
    public static String asRecorded(String address) {
        return SecretAddresses.masked(address);
    }

    /** The entries of each of a scenario's HAR files, by its name. All the runs of an exploration share them. */
    public static Map<String, List<Entry>> in(Scenario scenario) {
        return CleanFiles.of(scenario.files()).recordings();
    }

    static String textOf(List<Entry> recorded) {
        ObjectNode har = JsonNodeFactory.instance.objectNode();
        ArrayNode entries = har.putObject("log").put("version", "1.2").putArray("entries");
        recorded.forEach(entry -> write(entry, entries.addObject()));
        return har.toString();
    }

    private static Entry entry(JsonNode entry) {
        JsonNode request = entry.path("request");
        JsonNode response = entry.path("response");
        JsonNode content = response.path("content");
        boolean isEmpty = content.path("size").asLong(0) <= 0 && !content.has("_file");
        String text = content.path("text").stringValue("");
        return new Entry(
                request.path("method").stringValue("GET").toUpperCase(Locale.ROOT),
                SecretAddresses.masked(request.path("url").stringValue("")),
                timeOf(entry),
                response.path("status").asInt(200),
                headersOf(response),
                text.isEmpty() && !isEmpty ? null : text,
                content.path("encoding").stringValue("").equals("base64"),
                content.path("_file").stringValue(null));
    }

    /** Where the total is missing, the phases add up to it. One that did not happen is -1, and ssl is part of connect. */
    private static double timeOf(JsonNode entry) {
        double phasesMs = Stream.of("blocked", "dns", "connect", "send", "wait", "receive")
                .mapToDouble(
                        phase -> Math.max(0, entry.path("timings").path(phase).asDouble(0)))
                .sum();
        double totalMs = entry.path("time").asDouble(-1);
        return Math.min(totalMs >= 0 ? totalMs : phasesMs, ScenarioRules.MAX_MS);
    }

    private static Map<String, String> headersOf(JsonNode response) {
        Map<String, String> headers = new LinkedHashMap<>();
        for (JsonNode header : response.path("headers")) {
            String name = header.path("name").stringValue("").toLowerCase(Locale.ROOT);
            boolean isHeader = !name.isEmpty() && !name.startsWith(":") && name.length() < 200;
            if (isHeader
                    && !TRANSFER_HEADERS.contains(name)
                    && !SECRET_HEADER.matcher(name).find()) {
                headers.merge(name, header.path("value").asString(""), (first, next) -> first + ", " + next);
            }
        }
        String type = response.path("content").path("mimeType").stringValue("");
        if (type.contains("/")) {
            headers.putIfAbsent("content-type", type);
        }
        String redirect = response.path("redirectURL").stringValue("");
        if (!redirect.isEmpty()) {
            headers.putIfAbsent("location", redirect);
        }
        headers.replaceAll((name, value) -> SecretAddresses.masked(value));
        return headers;
    }

    private static void write(Entry entry, ObjectNode json) {
        json.put("time", entry.timeMs());
        json.putObject("request").put("method", entry.method()).put("url", entry.url());
        ObjectNode response = json.putObject("response").put("status", entry.status());
        ArrayNode headers = response.putArray("headers");
        entry.headers()
                .forEach((name, value) -> headers.addObject().put("name", name).put("value", value));
        ObjectNode content = response.putObject("content");
        if (entry.text() != null) {
            content.put("text", entry.text());
        } else {
            // All that a size says to the reader is that there was content.
            content.put("size", 1);
        }
        if (entry.isBase64()) {
            content.put("encoding", "base64");
        }
        if (entry.file() != null) {
            content.put("_file", entry.file());
        }
    }

    /** Playwright can keep request bodies in files of their own, beside the HAR. These are their names. */
    static List<String> requestBodyFiles(String name, String text) {
        if (!text.contains("\"postData\"")) {
            return List.of();
        }
        JsonNode entries = JsonText.parse(text).path("log").path("entries");
        return entries.valueStream()
                .map(entry ->
                        entry.path("request").path("postData").path("_file").stringValue(""))
                .filter(file -> !file.isEmpty())
                .map(file -> beside(name, file))
                .toList();
    }

    /** The name of a file that the HAR of this name refers to. */
    public static String beside(String har, String file) {
        return har.substring(0, har.lastIndexOf('/') + 1) + file;
    }
}
