package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;

/** WritableStreamDefaultController: what a stream's own sink is handed. */
final class WritableController extends HostObject implements WritableStream.Sink {
    static final HostClass<WritableController> CLASS =
            HostClass.of("WritableStreamDefaultController", WritableController.class, null, members -> members.getter(
                            "signal", self -> self.stream.signal)
                    .action("error", 0, (self, call) -> self.stream.error(call.arg(0))));

    private final JsValue underlying;
    private final WritableStream stream;

    private WritableController(JsValue underlying, JsValue strategy) {
        this.underlying = underlying;
        this.stream = new WritableStream(this, new ChunkQueue(strategy, 1));
    }

    static WritableStream construct(Call call) {
        WritableController controller = new WritableController(call.options(0), call.options(1));
        return controller.stream.startAfter(Promises.start(controller.underlying, controller));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public JsValue write(JsValue chunk) {
        return Promises.invoke(underlying, "write", chunk, this);
    }

    @Override
    public JsValue close() {
        return Promises.invoke(underlying, "close");
    }

    @Override
    public JsValue abort(JsValue reason) {
        return Promises.invoke(underlying, "abort", reason);
    }
}
