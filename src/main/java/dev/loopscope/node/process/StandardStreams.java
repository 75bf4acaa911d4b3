package dev.loopscope.node.process;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.ThreadPool;
import dev.loopscope.node.buffer.Encoding;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.buffer.StringDecoder;
import dev.loopscope.node.stream.Streams;
import dev.loopscope.node.support.Api;
import dev.loopscope.web.Unsupported;
import java.util.Map;

/** {@code process.stdout} and {@code stderr}, which write at once, and an empty {@code stdin}. None is a terminal. */
final class StandardStreams {
    private StandardStreams() {}

    static JsValue output(NodeScope scope, int descriptor) {
        StringDecoder decoder = new StringDecoder(Encoding.UTF8);
        JsValue stream = scope.realm().get(Streams.WRITABLE).construct(Map.of("decodeStrings", false));
        return Api.on(stream)
                .value("fd", descriptor)
                .value("_isStdio", true)
                .action("_write", call -> {
                    JsValue bytes = call.arg(0).isString() && Encoding.of(call.arg(1)) == Encoding.UTF8
                            ? call.arg(0)
                            : NodeBuffer.coerce(call.arg(0), call.arg(1), "chunk");
                    scope.write(descriptor, decoder.write(bytes));
                    Api.tryCall(call.arg(2));
                })
                .done();
    }

    static JsValue input() {
        JsValue stream = Realm.current().get(Streams.READABLE).construct();
        return Api.on(stream)
                .value("fd", 0)
                .action("_read", call -> {
                    Unsupported.note(NodeScope.current(), "process.stdin");
                    ThreadPool.submit(
                            new ThreadPool.Request("stdin", "FSREQCALLBACK", 1, 0),
                            () -> stream.invoke("push", JsValue.NULL));
                })
                .done();
    }
}
