package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.values.Intrinsics;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.idl.Dictionary;
import java.util.List;

/** ReadableStreamDefaultReader. Making one locks the stream. */
@Touches(Touch.NOTHING)
final class StreamReader extends HostObject {
    static final HostClass<StreamReader> CLASS =
            HostClass.of("ReadableStreamDefaultReader", StreamReader.class, null, members -> members.constructor(
                            1, call -> lock(call.peer(0, ReadableStream.CLASS), call))
                    .getter("closed", reader -> reader.closed.promise())
                    .promising("cancel", 0, (reader, call) -> reader.held(call, "cancel")
                            .cancel(call.arg(0)))
                    .promising("read", 0, (reader, call) -> read(reader.held(call, "read from")))
                    .action("releaseLock", 0, (reader, call) -> reader.release()));

    static final String ALREADY_LOCKED =
            "ReadableStreamDefaultReader constructor can only accept readable streams that are not yet locked to a reader";

    private static final String RELEASED = "This readable stream reader has been released and cannot be used to ";

    private final ReadableStream stream;
    Deferred closed = Promises.deferred();

    StreamReader(ReadableStream stream) {
        this.stream = stream;
        stream.reader = this;
        JsValue failure = stream.failure();
        if (failure != null) {
            Promises.rejectQuietly(closed, failure);
        } else if (!stream.isReadable()) {
            closed.resolve(JsValue.UNDEFINED);
        }
    }

    static StreamReader acquire(ReadableStream stream, Call call) {
        Dictionary options = new Dictionary(call, call.arg(0), "ReadableStreamGetReaderOptions");
        if (options.choice("mode", "ReadableStreamReaderMode", List.of("byob"), "")
                .equals("byob")) {
            throw Unsupported.use(GlobalScope.of(call.realm()), "ReadableStreamBYOBReader");
        }
        return lock(stream, call);
    }

    static StreamReader lock(ReadableStream stream, Call call) {
        return new StreamReader(stream.unlocked(call, ALREADY_LOCKED));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    boolean holdsLock() {
        return stream.reader == this;
    }

    void release() {
        if (holdsLock()) {
            stream.reader = null;
            closed = Promises.rejectQuietly(
                    closed, StateError.reason(RELEASED + "monitor the stream's state", "Reader released"));
            stream.failReads(StateError.reason("Releasing Default reader", "Releasing reader"));
        }
    }

    private ReadableStream held(Call call, String verb) {
        if (!holdsLock()) {
            throw StateError.of(
                    call, RELEASED + verb + " its previous owner stream", "The reader is not attached to a stream");
        }
        return stream;
    }

    private static JsValue read(ReadableStream stream) {
        Deferred result = Promises.deferred();
        stream.read(new ReadableStream.Read(
                chunk -> result.resolve(Intrinsics.iteratorResult(chunk, false)),
                () -> result.resolve(Intrinsics.iteratorResult(JsValue.UNDEFINED, true)),
                result::reject));
        return result.promise();
    }
}
