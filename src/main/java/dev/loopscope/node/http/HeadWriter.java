package dev.loopscope.node.http;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.wire.Syntax;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Writes an outgoing message's head. On the way it settles how the body is framed, and whether the connection lasts. */
final class HeadWriter {
    /** The Date header changes once a second. */
    private static final class Clock {
        long second = -1;
        String date = "";
    }

    private static final RealmLocal<Clock> CLOCK = new RealmLocal<>(realm -> new Clock());

    private final Outgoing message;
    private final StringBuilder text;
    private final Set<String> given = new HashSet<>();

    private HeadWriter(Outgoing message, String startLine) {
        this.message = message;
        this.text = new StringBuilder(startLine);
    }

    static void store(Outgoing message, String startLine, Collection<HeaderTable.Field> fields) {
        HeadWriter writer = new HeadWriter(message, startLine);
        List.copyOf(fields).forEach(writer::add);
        writer.addDefaults();
        Realm.current().meter().charge(Cost.HTTP_MESSAGE);
        message.head = writer.text.append(Syntax.CRLF).toString();
        message.headSent = false;
        if (writer.given.contains("expect")) {
            message.send("", JsValue.UNDEFINED, JsValue.UNDEFINED);
        }
    }

    /** The lines of {@code addTrailers}. */
    static String trailers(Outgoing message, JsValue headers) {
        StringBuilder text = new StringBuilder();
        for (String key : headers.keys()) {
            String name =
                    HttpErrors.token(headers.isArray() ? headers.get(key).get(0) : JsValue.of(key), "Trailer name");
            JsValue value = headers.isArray() ? headers.get(key).get(1) : headers.get(key);
            for (String line : lines(value, message.uniqueNames.contains(name.toLowerCase(Locale.ROOT)))) {
                if (!Syntax.isFieldValue(line)) {
                    throw HttpErrors.invalidCharacter("trailer content [\"" + name + "\"]");
                }
                text.append(name).append(": ").append(line).append(Syntax.CRLF);
            }
        }
        return text.toString();
    }

    private static List<String> lines(JsValue value, boolean joined) {
        if (!value.isArray()) {
            return List.of(value.toText());
        }
        List<String> values =
                OrdinaryObjects.elements(value).stream().map(JsValue::toText).toList();
        return joined && !values.isEmpty() ? List.of(String.join("; ", values)) : values;
    }

    private void add(HeaderTable.Field field) {
        String key = field.name().toLowerCase(Locale.ROOT);
        for (String value : lines(field.value(), key.equals("cookie") || message.uniqueNames.contains(key))) {
            // Node puts this one through a Buffer once the length is known, which garbles what is not ASCII.
            boolean recoded = key.equals("content-disposition") && message.length.toBoolean();
            line(
                    field.name(),
                    recoded ? new String(value.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8) : value);
            note(key, value);
        }
    }

    private void note(String key, String value) {
        given.add(key);
        switch (key) {
            case "connection" -> {
                boolean closes = Syntax.hasWord(value, "close");
                message.omitsConnection = false;
                message.isLast |= closes;
                message.keepsAlive |= !closes;
            }
            case "transfer-encoding" -> {
                message.omitsEncoding = false;
                message.chunked |= Syntax.hasWord(value, "chunked");
            }
            case "content-length" -> {
                message.omitsLength = false;
                message.length = JsValue.of(JsValue.of(value).toNumber());
            }
            default -> {}
        }
    }

    private void addDefaults() {
        if (message.sendsDate && !given.contains("date")) {
            line("Date", today());
        }
        int status = message.chunked ? message.self.get("statusCode").toInt32() : 0;
        if (status == 204 || status == 304) {
            // A proxy could take a last chunk for the start of the next response.
            message.chunked = false;
            message.keepsAlive = false;
        }
        if (message.omitsConnection) {
            message.isLast = !message.keepsAlive;
        } else if (!given.contains("connection")) {
            addConnection();
        }
        if (!given.contains("content-length") && !given.contains("transfer-encoding")) {
            addFraming();
        }
        if (!message.chunked && given.contains("trailer")) {
            throw NodeErrors.raise(
                    NodeErrors.error("ERR_HTTP_TRAILER_INVALID", "Trailers are invalid with this transfer encoding"));
        }
    }

    private void addConnection() {
        boolean lasts = message.keepsAlive
                && (given.contains("content-length")
                        || message.mayChunk
                        || message.self.get("agent").toBoolean());
        message.isLast |= !lasts;
        line("Connection", lasts && !message.usesUpConnection ? "keep-alive" : "close");
        if (lasts && !message.usesUpConnection && message.keepAliveMs > 0 && !given.contains("keep-alive")) {
            line(
                    "Keep-Alive",
                    "timeout=" + (long) (message.keepAliveMs / 1000)
                            + (message.maxRequests > 0 ? ", max=" + message.maxRequests : ""));
        }
    }

    /** A body with neither a length nor chunks ends with its connection. */
    private void addFraming() {
        if (!message.hasBody) {
            message.chunked = false;
        } else if (message.mayChunk
                && message.length.isNumber()
                && !message.omitsLength
                && !given.contains("trailer")) {
            line("Content-Length", message.length.toText());
        } else if (message.mayChunk && !message.omitsEncoding) {
            line("Transfer-Encoding", "chunked");
            message.chunked = true;
        } else {
            message.isLast = true;
        }
    }

    private void line(String name, String value) {
        text.append(name).append(": ").append(value).append(Syntax.CRLF);
    }

    private static String today() {
        Clock clock = Realm.current().get(CLOCK);
        long second = (Time.EPOCH_MS + Realm.current().meter().now() / Time.MS) / 1000;
        if (second != clock.second) {
            clock.second = second;
            clock.date = Syntax.date(second);
        }
        return clock.date;
    }
}
