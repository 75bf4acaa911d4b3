package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;

/** WritableStreamDefaultController: what a stream's own sink is handed. */
@Touches(Touch.NOTHING)
final class WritableController extends HostObject implements WritableStream.Sink {
    static final HostClass<WritableController> CLASS =
            HostClass.of("WritableStreamDefaultController", WritableController.class, null, members -> members.getter(
                            "signal", self -> self.stream.signal)
                    .action("error", 0, (self, call) -> self.stream.error(call.arg(0))));

    private final Underlying sink;
    private final WritableStream stream;

    private WritableController(Call call) {
        sink = new Underlying(call, "underlyingSink", "abort", "close", "start", "write");
        stream = new WritableStream(this, ChunkQueue.of(call, 1, 1));
    }

    static WritableStream construct(Call call) {
        WritableController controller = new WritableController(call);
        return controller.stream.startAfter(Underlying.asPromise(controller.sink.start(controller)));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public JsValue write(JsValue chunk) {
        return sink.invoke("write", chunk, this);
    }

    @Override
    public JsValue close() {
        return sink.invoke("close");
    }

    @Override
    public JsValue abort(JsValue reason) {
        return sink.invoke("abort", reason);
    }
}
