package dev.loopscope.node.http;

import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.wire.Head;
import dev.loopscope.web.fetch.HttpRequest;
import dev.loopscope.web.fetch.HttpResponse;
import dev.loopscope.web.fetch.OwnServers;
import dev.loopscope.web.streams.ReadableStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** One request of a {@link FetchConnection}: its answer, and the stream of that answer's body. */
final class FetchExchange {
    private static final int BUFFERED_BYTES = 64 * 1024;

    private final HttpRequest request;
    private final OwnServers.Receiver receiver;
    private final JsValue socket;
    private BodySink sink = new BodySink() {
        @Override
        public void write(byte[] bytes) {
            enqueue(bytes);
        }

        @Override
        public void end() {
            endBody("close", JsValue.UNDEFINED);
        }
    };
    private boolean answered;

    /** The socket may now be another request's, while the body is still being decoded. */
    private boolean received;

    /** Undefined unless a body is arriving. */
    private JsValue controller = JsValue.UNDEFINED;

    FetchExchange(HttpRequest request, OwnServers.Receiver receiver, JsValue socket) {
        this.request = request;
        this.receiver = receiver;
        this.socket = socket;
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
        if (!empty) {
            sink = BodyDecoder.before(sink, String.valueOf(head.field("content-encoding")), cause -> {
                fail(cause);
                tellSocket("destroy");
            });
        }
        receiver.answered(
                new HttpResponse(
                        "basic",
                        request.url().withFragment(null).href(),
                        false,
                        head.status(),
                        head.target(),
                        headers,
                        null),
                empty ? null : openBody().peer(ReadableStream.class));
        return !isHead;
    }

    void receive(byte[] bytes) {
        sink.write(bytes);
    }

    void complete() {
        received = true;
        sink.end();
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

    private void enqueue(byte[] bytes) {
        Api.tryInvoke(controller, "enqueue", Buffers.newUint8Array(bytes));
        if (controller.get("desiredSize").toNumber() <= 0) {
            tellSocket("pause");
        }
    }

    private void tellSocket(String method) {
        if (!received) {
            socket.invoke(method);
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
                .action("pull", call -> tellSocket("resume"))
                .action("cancel", call -> {
                    if (controller.isObject()) {
                        controller = JsValue.UNDEFINED;
                        tellSocket("destroy");
                    }
                })
                .done();
        JsValue strategy = Api.builtin("ByteLengthQueuingStrategy").construct(Map.of("highWaterMark", BUFFERED_BYTES));
        JsValue body = Realm.current().constructorOf(ReadableStream.CLASS).construct(source, strategy);
        Objects.requireNonNull(body.peer(ReadableStream.class)).markAsBytes();
        return body;
    }
}
