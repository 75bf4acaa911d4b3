package dev.loopscope.node.http;

import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.wire.Head;
import dev.loopscope.node.wire.Syntax;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.fetch.HttpRequest;
import dev.loopscope.web.fetch.HttpResponse;
import dev.loopscope.web.fetch.OwnServers;
import dev.loopscope.web.streams.ReadableStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** One request of a {@link FetchConnection}: the bytes that it sends, and the stream of its answer's body. */
final class FetchExchange {
    private static final int BUFFERED_BYTES = 64 * 1024;
    private static final Set<String> EXPECT_BODY = Set.of("POST", "PUT", "PATCH", "QUERY");

    private final HttpRequest request;
    private final OwnServers.Receiver receiver;
    private final JsValue socket;
    private boolean answered;

    /** Undefined unless a body is arriving. */
    private JsValue controller = JsValue.UNDEFINED;

    FetchExchange(HttpRequest request, OwnServers.Receiver receiver, JsValue socket) {
        this.request = request;
        this.receiver = receiver;
        this.socket = socket;
    }

    byte[] message() {
        byte[] body = request.body() == null ? new byte[0] : request.body().bytes();
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("host", request.url().hostAndPort());
        fields.put("connection", request.method().equals("HEAD") ? "close" : "keep-alive");
        request.headers().stream()
                .filter(field -> !field.getKey().equals("host"))
                .forEach(field -> fields.put(field.getKey(), field.getValue()));
        fields.putIfAbsent("accept", "*/*");
        fields.putIfAbsent("accept-language", "*");
        fields.put("sec-fetch-mode", request.options().getOrDefault("mode", "cors"));
        fields.putIfAbsent("user-agent", "node");
        fields.putIfAbsent("accept-encoding", fields.containsKey("range") ? "identity" : "gzip, deflate");
        if (request.body() == null) {
            fields.remove("content-length");
        }
        if (body.length > 0 || EXPECT_BODY.contains(request.method())) {
            fields.put("content-length", Integer.toString(body.length));
        }
        return Syntax.message(
                request.method() + " " + request.url().pathAndQuery() + " HTTP/1.1",
                List.copyOf(fields.entrySet()),
                body);
    }

    /** Says whether a body follows. */
    boolean answer(Head head) {
        List<Map.Entry<String, String>> headers = new ArrayList<>();
        for (int i = 0; i < head.fields().size(); i += 2) {
            headers.add(Map.entry(
                    head.fields().get(i).toLowerCase(Locale.ROOT), head.fields().get(i + 1)));
        }
        boolean isHead = request.method().equals("HEAD");
        boolean empty = isHead || head.status() == 204 || head.status() == 205 || head.status() == 304;
        answered = true;
        receiver.answered(
                new HttpResponse(
                        "basic",
                        request.url().withFragment(null).href(),
                        false,
                        head.status(),
                        head.target(),
                        headers,
                        null),
                empty
                        ? null
                        : decoded(openBody(), String.valueOf(head.field("content-encoding")))
                                .peer(ReadableStream.class));
        return !isHead;
    }

    void receive(byte[] bytes) {
        Api.tryInvoke(controller, "enqueue", Buffers.newUint8Array(bytes));
        if (controller.get("desiredSize").toNumber() <= 0) {
            socket.invoke("pause");
        }
    }

    void complete() {
        endBody("close", JsValue.UNDEFINED);
    }

    void abort(JsValue reason) {
        endBody("error", reason);
    }

    void fail(JsValue cause) {
        if (answered) {
            endBody("error", JsError.valueOf(JsError.typeError("terminated")).defineHidden("cause", cause));
        } else {
            receiver.failed(cause);
        }
    }

    private void endBody(String how, JsValue reason) {
        JsValue ending = controller;
        controller = JsValue.UNDEFINED;
        Api.tryInvoke(ending, how, reason);
    }

    private JsValue openBody() {
        JsValue source = Api.object()
                .action("start", call -> controller = call.arg(0))
                .action("pull", call -> socket.invoke("resume"))
                .action("cancel", call -> {
                    if (controller.isObject()) {
                        controller = JsValue.UNDEFINED;
                        socket.invoke("destroy");
                    }
                })
                .done();
        JsValue strategy = Api.builtin("ByteLengthQueuingStrategy").construct(Map.of("highWaterMark", BUFFERED_BYTES));
        return Realm.current().constructorOf(ReadableStream.CLASS).construct(source, strategy);
    }

    private static JsValue decoded(JsValue body, String coding) {
        String format = coding.toLowerCase(Locale.ROOT).replaceFirst("^x-", "");
        if (format.equals("gzip") || format.equals("deflate")) {
            return body.invoke("pipeThrough", Api.builtin("DecompressionStream").construct(format));
        } else if (format.equals("br") || format.equals("zstd") || format.contains(",")) {
            Unsupported.note(NodeScope.current(), "fetch of a body in any coding but gzip or deflate");
        }
        return body;
    }
}
