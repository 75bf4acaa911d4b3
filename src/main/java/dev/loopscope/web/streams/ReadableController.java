package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;

/** ReadableStreamDefaultController: what a stream's own source is handed. */
final class ReadableController extends HostObject implements ReadableStream.Source {
    static final HostClass<ReadableController> CLASS =
            HostClass.of("ReadableStreamDefaultController", ReadableController.class, null, members -> members.getter(
                            "desiredSize", self -> self.stream.desiredSize())
                    .action("close", 0, (self, call) -> self.open(
                                    call, "Cannot close a readable stream that is closed or errored")
                            .close())
                    .action("enqueue", 0, (self, call) -> self.open(
                                    call, "Cannot enqueue a chunk into a closed readable stream")
                            .enqueue(call.arg(0)))
                    .action("error", 0, (self, call) -> self.stream.error(call.arg(0))));

    private final JsValue underlying;
    private final ReadableStream stream;

    private ReadableController(JsValue underlying, JsValue strategy) {
        boolean bytes = underlying.get("type").toText().equals("bytes");
        this.underlying = underlying;
        this.stream = new ReadableStream(this, new ChunkQueue(strategy, bytes ? 0 : 1));
    }

    static ReadableStream construct(Call call) {
        ReadableController controller = new ReadableController(call.options(0), call.options(1));
        return controller.stream.startAfter(Promises.start(controller.underlying, controller));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public JsValue pull(ReadableStream own) {
        return Promises.invoke(underlying, "pull", this);
    }

    @Override
    public JsValue cancel(JsValue reason) {
        return Promises.invoke(underlying, "cancel", reason);
    }

    private ReadableStream open(Call call, String complaint) {
        if (!stream.acceptsChunks()) {
            throw call.typeError(complaint);
        }
        return stream;
    }
}
