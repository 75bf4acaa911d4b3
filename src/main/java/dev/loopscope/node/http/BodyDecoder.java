package dev.loopscope.node.http;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.web.Unsupported;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** Undoes one content coding for {@code fetch}. Like a browser, it takes a body that is cut short, and raw deflate. */
final class BodyDecoder implements BodySink {
    private static final int SYNC_FLUSH = 2;
    private static final int DEFLATE_METHOD = 8;

    private final boolean isGzip;
    private final BodySink next;
    private final Consumer<JsValue> failed;

    /** Undefined until the first byte has told the format. */
    private JsValue stream = JsValue.UNDEFINED;

    private BodyDecoder(boolean isGzip, BodySink next, Consumer<JsValue> failed) {
        this.isGzip = isGzip;
        this.next = next;
        this.failed = failed;
    }

    /** A body with any unknown coding is passed on as it is. */
    static BodySink before(BodySink last, String contentEncoding, Consumer<JsValue> failed) {
        BodySink first = last;
        for (String given : contentEncoding.toLowerCase(Locale.ROOT).split(",", -1)) {
            String coding = given.strip();
            if (coding.equals("br") || coding.equals("zstd")) {
                Unsupported.note(NodeScope.current(), "fetch of a body in any coding but gzip or deflate");
            }
            if (!coding.matches("(x-)?gzip|deflate")) {
                return last;
            }
            first = new BodyDecoder(coding.endsWith("gzip"), first, failed);
        }
        return first;
    }

    @Override
    public void write(byte[] bytes) {
        if (stream.isUndefined() && bytes.length > 0) {
            String format = isGzip ? "Gunzip" : (bytes[0] & 0xf) == DEFLATE_METHOD ? "Inflate" : "InflateRaw";
            stream = BuiltinModules.get("zlib")
                    .invoke("create" + format, Map.of("flush", SYNC_FLUSH, "finishFlush", SYNC_FLUSH));
            Emitter.on(stream, "data", call -> next.write(Buffers.bytes(call.arg(0))));
            Emitter.on(stream, "end", call -> next.end());
            Emitter.on(stream, "error", call -> failed.accept(call.arg(0)));
        }
        Api.tryInvoke(stream, "write", NodeBuffer.of(bytes));
    }

    @Override
    public void end() {
        if (stream.isUndefined()) {
            next.end();
        } else {
            stream.invoke("end");
        }
    }
}
