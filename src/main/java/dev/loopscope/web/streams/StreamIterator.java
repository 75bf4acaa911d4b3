package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Intrinsics;
import dev.loopscope.js.JsValue;

/** What {@code for await} walks a readable stream with. */
final class StreamIterator extends HostObject {
    private static final HostClass<StreamIterator> CLASS =
            HostClass.of("ReadableStream AsyncIterator", StreamIterator.class, null, members -> members.promising(
                            "next", 0, (self, call) -> self.next())
                    .promising("return", 0, (self, call) -> self.leave(call.arg(0)))
                    .method(JsValue.ASYNC_ITERATOR, 0, (self, call) -> self));

    private final ReadableStream stream;
    private final StreamReader reader;
    private final boolean cancels;

    private StreamIterator(ReadableStream stream, StreamReader reader, boolean cancels) {
        this.stream = stream;
        this.reader = reader;
        this.cancels = cancels;
    }

    static StreamIterator over(ReadableStream stream, Call call) {
        boolean cancels = !call.options(0).get("preventCancel").toBoolean();
        return new StreamIterator(stream, StreamReader.lock(stream, call), cancels);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private JsValue next() {
        Deferred step = Promises.deferred();
        Runnable end = () -> {
            reader.release();
            step.resolve(Intrinsics.iteratorResult(JsValue.UNDEFINED, true));
        };
        if (reader.holdsLock()) {
            stream.read(new ReadableStream.Read(
                    chunk -> step.resolve(Intrinsics.iteratorResult(chunk, false)), end, reason -> {
                        reader.release();
                        step.reject(reason);
                    }));
        } else {
            end.run();
        }
        return Promises.then(step.promise(), () -> step.promise().asPromise().result());
    }

    private JsValue leave(JsValue value) {
        JsValue cancelled = cancels && reader.holdsLock() ? stream.cancel(value) : Promises.done();
        reader.release();
        return Promises.then(cancelled, () -> Intrinsics.iteratorResult(value, true));
    }
}
