package dev.loopscope.web.streams;

import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Quirk;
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

    /** Node's own way, which it does not use for bytes: it forgets a pull that comes during a read, and ends late. */
    private final boolean asInNode;

    private Tee(ReadableStream stream) {
        this.stream = stream;
        this.asInNode = !stream.carriesBytes && Quirk.STREAMS_ARE_SCRIPT.applies();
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
        ReadableStream branch = new ReadableStream(source, new ChunkQueue(stream.carriesBytes ? 0 : 1));
        branch.carriesBytes = stream.carriesBytes;
        branches.add(branch.startAfter(JsValue.UNDEFINED));
    }

    private void read() {
        readAgain = reading;
        if (!reading) {
            reading = true;
            stream.read(new ReadableStream.Read(
                    chunk -> GlobalScope.current().queueMicrotask("stream", () -> share(chunk)),
                    asInNode ? () -> GlobalScope.current().inTickOrNow("stream", this::end) : this::end,
                    reason -> {}));
        }
    }

    private void share(JsValue chunk) {
        if (asInNode) {
            reading = false;
            branches.forEach(branch -> branch.enqueue(chunk));
            return;
        }
        readAgain = false;
        JsValue second = stream.carriesBytes ? Buffers.newUint8Array(Buffers.bytes(chunk)) : chunk;
        Realm.current()
                .meter()
                .charge(
                        Cost.KILOBYTE_COPIED,
                        stream.carriesBytes ? Buffers.memory(chunk).remaining() / 1024 : 0);
        branches.get(0).enqueue(chunk);
        branches.get(1).enqueue(second);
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
