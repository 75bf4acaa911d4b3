package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;

/** WritableStreamDefaultWriter. Making one locks the stream. */
@Touches(Touch.NOTHING)
final class StreamWriter extends HostObject {
    static final HostClass<StreamWriter> CLASS =
            HostClass.of("WritableStreamDefaultWriter", StreamWriter.class, null, members -> members.constructor(
                            1, call -> acquire(call.peer(0, WritableStream.CLASS), call))
                    .getter("closed", writer -> writer.closed.promise())
                    .getter("desiredSize", writer -> writer.held("", "used to get the desiredSize")
                            .desiredSize())
                    .getter("ready", writer -> writer.ready.promise())
                    .promising("abort", 0, (writer, call) -> writer.held(call.failure(""), "aborted")
                            .abort(call.arg(0)))
                    .promising("close", 0, (writer, call) -> writer.held(call.failure(""), "closed")
                            .close())
                    .action("releaseLock", 0, (writer, call) -> writer.release())
                    .promising("write", 0, (writer, call) -> writer.held(call.failure(""), "written to")
                            .write(call.arg(0))));

    private static final String RELEASED = "This writable stream writer has been released and cannot be ";

    private final WritableStream stream;
    Deferred ready = Promises.deferred();
    Deferred closed = Promises.deferred();

    private StreamWriter(WritableStream stream) {
        this.stream = stream;
    }

    static StreamWriter acquire(WritableStream stream, Call call) {
        StreamWriter writer =
                new StreamWriter(stream.unlocked(call, "Cannot create writer when WritableStream is locked"));
        stream.writer = writer;
        writer.refresh();
        return writer;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** Brings its two promises into line with the stream's state. */
    void refresh() {
        JsValue failure = stream.failure();
        if (failure != null) {
            ready = Promises.rejectQuietly(ready, failure);
        } else if (!stream.isFull()) {
            ready.resolve(JsValue.UNDEFINED);
        } else if (!Promises.isPending(ready)) {
            ready = Promises.deferred();
        }
        if (stream.isFinished() && failure != null) {
            closed = Promises.rejectQuietly(closed, failure);
        } else if (stream.isFinished()) {
            closed.resolve(JsValue.UNDEFINED);
        }
    }

    void release() {
        if (stream.writer == this) {
            stream.writer = null;
            JsValue reason =
                    StateError.reason(RELEASED + "used to monitor the stream's state", "Writer has been released");
            ready = Promises.rejectQuietly(ready, reason);
            closed = Promises.rejectQuietly(closed, reason);
        }
    }

    private WritableStream held(String lead, String done) {
        if (stream.writer != this) {
            throw StateError.of(lead + RELEASED + done, "Writer is not bound to a WritableStream");
        }
        return stream;
    }
}
