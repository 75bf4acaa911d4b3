package dev.loopscope.web.streams;

import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.GlobalScope;
import java.util.ArrayList;
import java.util.List;

/** Feeds two branches from one stream, at the pace of the faster. */
final class Tee {
    private final ReadableStream stream;
    private final List<ReadableStream> branches = new ArrayList<>(2);
    private final JsValue[] reasons = {JsValue.UNDEFINED, JsValue.UNDEFINED};
    private final Deferred cancelled = Promises.deferred();
    private int cancels;
    private boolean reading;
    private boolean readAgain;

    private Tee(ReadableStream stream) {
        this.stream = stream;
    }

    static List<ReadableStream> of(ReadableStream stream) {
        Tee tee = new Tee(stream);
        StreamReader reader = new StreamReader(stream);
        tee.addBranch(0);
        tee.addBranch(1);
        Promises.upon(reader.closed.promise(), value -> {}, reason -> {
            tee.branches.forEach(branch -> branch.error(reason));
            tee.cancelled.resolve(JsValue.UNDEFINED);
        });
        return tee.branches;
    }

    private void addBranch(int index) {
        ReadableStream.Source source = new ReadableStream.Source() {
            @Override
            public JsValue pull(ReadableStream branch) {
                read();
                return Promises.done();
            }

            @Override
            public JsValue cancel(JsValue reason) {
                reasons[index] = reason;
                return ++cancels == 2
                        ? cancelled.resolve(stream.cancel(JsValue.of(List.of(reasons))))
                        : cancelled.promise();
            }
        };
        branches.add(new ReadableStream(source, new ChunkQueue(1)).startAfter(JsValue.UNDEFINED));
    }

    private void read() {
        readAgain = reading;
        if (!reading) {
            reading = true;
            stream.read(new ReadableStream.Read(
                    chunk -> GlobalScope.current().queueMicrotask("stream", () -> share(chunk)),
                    this::end,
                    reason -> {}));
        }
    }

    private void share(JsValue chunk) {
        readAgain = false;
        branches.forEach(branch -> branch.enqueue(chunk));
        reading = false;
        if (readAgain) {
            read();
        }
    }

    private void end() {
        branches.forEach(ReadableStream::close);
        if (cancels < 2) {
            cancelled.resolve(JsValue.UNDEFINED);
        }
    }
}
