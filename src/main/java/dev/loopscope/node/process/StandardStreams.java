package dev.loopscope.node.process;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.OsProcess;
import dev.loopscope.node.Stdio;
import dev.loopscope.node.ThreadPool;
import dev.loopscope.node.buffer.Encoding;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.buffer.StringDecoder;
import dev.loopscope.node.stream.Streams;
import dev.loopscope.node.support.Api;
import dev.loopscope.web.Unsupported;
import java.util.Map;

/** {@code process.stdout}, {@code stderr} and {@code stdin}. None is a terminal, and the program's own input is empty. */
final class StandardStreams {
    private StandardStreams() {}

    static JsValue output(NodeScope scope, int descriptor) {
        StringDecoder decoder = new StringDecoder(Encoding.UTF8);
        JsValue stream = scope.realm().get(Streams.WRITABLE).construct(Map.of("decodeStrings", false));
        return Api.on(stream)
                .value("fd", descriptor)
                .value("_isStdio", true)
                // Node never closes these, so they can be written after a pipeline has ended them.
                .action("_destroy", call -> {
                    Api.tryCall(call.arg(1), call.arg(0));
                    stream.invoke("_undestroy");
                })
                .action("_write", call -> {
                    Stdio target = scope.osProcess().stdio(descriptor);
                    if (target != null && !(target instanceof Stdio.Console)) {
                        target.write(
                                scope,
                                NodeBuffer.bytesOf(call.arg(0), call.arg(1), "chunk"),
                                error -> Api.tryCall(call.arg(2), error));
                        return;
                    }
                    JsValue bytes = call.arg(0).isString() && Encoding.of(call.arg(1)) == Encoding.UTF8
                            ? call.arg(0)
                            : NodeBuffer.coerce(call.arg(0), call.arg(1), "chunk");
                    scope.write(descriptor, decoder.write(bytes));
                    Api.tryCall(call.arg(2));
                })
                .done();
    }

    static JsValue input() {
        Stdio source = OsProcess.current().stdio(0);
        JsValue pipe = source == null ? null : source.openReader();
        if (pipe != null) {
            return pipe.define("fd", 0);
        }
        JsValue stream = Realm.current().get(Streams.READABLE).construct();
        return Api.on(stream)
                .value("fd", 0)
                .action("_read", call -> {
                    if (source instanceof Stdio.Console) {
                        Unsupported.note(NodeScope.current(), "process.stdin");
                    }
                    ThreadPool.submit(
                            new ThreadPool.Request("stdin", "FSREQCALLBACK", 1, 0),
                            () -> stream.invoke("push", JsValue.NULL));
                })
                .done();
    }
}
