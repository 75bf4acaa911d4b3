package dev.loopscope.node.http;

import dev.loopscope.js.JsValue;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.wire.Syntax;
import dev.loopscope.web.fetch.HttpRequest;
import dev.loopscope.web.streams.ReadableStream;
import dev.loopscope.web.url.Url;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes the request of a {@code fetch}. The head goes with the first piece of the body, and says how that is framed. */
final class FetchUpload {
    private static final Set<String> EXPECT_BODY = Set.of("POST", "PUT", "PATCH", "QUERY", "PROPFIND", "PROPPATCH");
    private static final Set<String> WRITTEN_HERE = Set.of("host", "connection", "content-length");
    private static final long UNKNOWN = -1;

    private final HttpRequest request;
    private final JsValue socket;
    private final Consumer<JsValue> failed;
    private long promised = UNKNOWN;
    private long written;
    private boolean done;

    FetchUpload(HttpRequest request, JsValue socket, Consumer<JsValue> failed) {
        this.request = request;
        this.socket = socket;
        this.failed = failed;
    }

    /** The error for a header that undici keeps for itself, or null. */
    static @Nullable JsValue refusal(HttpRequest request) {
        for (Map.Entry<String, String> field : request.headers()) {
            String name = field.getKey();
            if (name.equals("expect")) {
                return FetchConnection.failure(
                        "NotSupportedError", "UND_ERR_NOT_SUPPORTED", "expect header not supported");
            } else if (name.matches("transfer-encoding|keep-alive|upgrade")
                    || (name.equals("content-length") && Double.isNaN(lengthOf(field.getValue())))) {
                return FetchConnection.failure(
                        "InvalidArgumentError", "UND_ERR_INVALID_ARG", "invalid " + name + " header");
            }
        }
        return null;
    }

    void start(@Nullable ReadableStream stream) {
        String length = given("content-length");
        promised = length.isEmpty() ? UNKNOWN : (long) lengthOf(length);
        if (stream == null) {
            byte[] body = request.body() == null ? new byte[0] : request.body().bytes();
            promised = promised == UNKNOWN || request.body() == null ? body.length : promised;
            write(body);
            end();
            return;
        }
        JsValue reader = stream.toJs().invoke("getReader");
        if (socket.get("connecting").toBoolean()) {
            Emitter.once(socket, "connect", call -> pump(reader));
        } else {
            pump(reader);
        }
    }

    /** False if the connection is in the middle of the request, or the request asked to close it. */
    boolean leavesConnectionOpen() {
        return done && !closes();
    }

    private void pump(JsValue reader) {
        Async.await(reader.invoke("read"), step -> take(step, reader), failed);
    }

    private void take(JsValue step, JsValue reader) {
        if (isCut()) {
            return;
        } else if (step.get("done").toBoolean()) {
            end();
            return;
        }
        write(NodeBuffer.bytesOf(step.get("value"), JsValue.UNDEFINED, "string"));
        if (socket.get("writableNeedDrain").toBoolean()) {
            Emitter.once(socket, "drain", call -> pump(reader));
        } else {
            pump(reader);
        }
    }

    private void write(byte[] bytes) {
        if (promised != UNKNOWN && written + bytes.length > promised) {
            failOnLength();
        } else if (bytes.length > 0) {
            byte[] piece = promised != UNKNOWN
                    ? bytes
                    : NodeBuffer.join(
                            List.of(ascii(Integer.toHexString(bytes.length) + Syntax.CRLF), bytes, ascii(Syntax.CRLF)));
            send(written == 0 ? afterHead(piece) : piece);
            written += bytes.length;
        }
    }

    private void end() {
        if (isCut()) {
            return;
        } else if (written == 0) {
            send(afterHead(new byte[0]));
        } else if (promised == UNKNOWN) {
            send(ascii("0" + Syntax.CRLF + Syntax.CRLF));
        }
        done = promised == UNKNOWN || written == promised;
        if (!done) {
            failOnLength();
        }
    }

    private byte[] afterHead(byte[] piece) {
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("host", request.url().hostAndPort());
        fields.put("connection", closes() ? "close" : "keep-alive");
        request.headers().stream()
                .filter(field -> !WRITTEN_HERE.contains(field.getKey()))
                .sorted(Map.Entry.comparingByKey(HeaderTable.KEY_ORDER))
                .forEach(field -> fields.put(field.getKey(), field.getValue()));
        fields.putIfAbsent("accept", "*/*");
        fields.putIfAbsent("accept-language", "*");
        fields.put("sec-fetch-mode", request.options().getOrDefault("mode", "cors"));
        addReferrer(fields);
        fields.putIfAbsent("user-agent", "node");
        addCacheMode(fields);
        fields.putIfAbsent("accept-encoding", fields.containsKey("range") ? "identity" : "gzip, deflate");
        if (piece.length > 0 && promised == UNKNOWN) {
            fields.put("transfer-encoding", "chunked");
        } else if (piece.length > 0 || EXPECT_BODY.contains(request.method())) {
            fields.put("content-length", Long.toString(piece.length > 0 ? promised : 0));
        }
        return Syntax.message(
                request.method() + " " + request.url().pathAndQuery() + " HTTP/1.1",
                fields.entrySet().stream()
                        .map(field -> Map.entry(spelled(field.getKey()), field.getValue()))
                        .toList(),
                piece);
    }

    private String spelled(String name) {
        return WRITTEN_HERE.contains(name) ? name : request.spellings().getOrDefault(name, name);
    }

    /** Another origin is told only the referrer's own. */
    private void addReferrer(Map<String, String> fields) {
        Url referrer = Url.parse(request.options().getOrDefault("referrer", ""));
        String policy = request.options().getOrDefault("referrerPolicy", "");
        if (referrer == null || !referrer.scheme().equals("http") || policy.equals("no-referrer")) {
            return;
        }
        boolean stays = referrer.origin().equals(request.url().origin());
        boolean whole = policy.matches("unsafe-url|no-referrer-when-downgrade")
                || (stays && !policy.matches("(strict-)?origin"));
        if (stays || !policy.equals("same-origin")) {
            fields.putIfAbsent("referer", referrer.origin() + (whole ? referrer.pathAndQuery() : "/"));
        }
    }

    /** A conditional request counts as {@code no-store}, which is why Express does not answer it with 304. */
    private void addCacheMode(Map<String, String> fields) {
        String mode = request.options().getOrDefault("cache", "default");
        boolean conditional =
                fields.keySet().stream().anyMatch(name -> name.matches("if-((un)?modified-since|(none-)?match|range)"));
        if (mode.equals("no-cache")) {
            fields.putIfAbsent("cache-control", "max-age=0");
        } else if (mode.matches("no-store|reload") || (conditional && mode.equals("default"))) {
            fields.putIfAbsent("pragma", "no-cache");
            fields.putIfAbsent("cache-control", "no-cache");
        }
    }

    private void send(byte[] bytes) {
        socket.invoke("write", NodeBuffer.of(bytes));
    }

    private void failOnLength() {
        failed.accept(FetchConnection.failure(
                "RequestContentLengthMismatchError",
                "UND_ERR_REQ_CONTENT_LENGTH_MISMATCH",
                "Request body length does not match content-length header"));
    }

    private boolean isCut() {
        return socket.get("destroyed").toBoolean();
    }

    private boolean closes() {
        return request.method().equals("HEAD") || Syntax.hasWord(given("connection"), "close");
    }

    private String given(String name) {
        return request.headers().stream()
                .filter(field -> field.getKey().equals(name))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse("");
    }

    private static double lengthOf(String text) {
        return Api.builtin("parseInt").call(JsValue.UNDEFINED, text, 10).toNumber();
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
