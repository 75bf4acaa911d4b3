package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Unsupported;

/** What a stream's own source is handed: ReadableStreamDefaultController, or ReadableByteStreamController. */
@Touches(Touch.NOTHING)
final class ReadableController extends HostObject implements ReadableStream.Source {
    static final HostClass<ReadableController> CLASS = HostClass.of(
            "ReadableStreamDefaultController", ReadableController.class, null, ReadableController::declare);

    /** Only a BYOB reader or {@code autoAllocateChunkSize} would make a request, and neither is simulated. */
    static final HostClass<ReadableController> BYTES_CLASS =
            HostClass.of("ReadableByteStreamController", ReadableController.class, null, members -> members.getter(
                            "byobRequest", self -> null)
                    .with(ReadableController::declare));

    private static final String CLOSED_IN_NODE = "Controller is already closed";

    private final Underlying source;
    private final boolean bytes;
    private final ReadableStream stream;

    private ReadableController(Call call) {
        source = new Underlying(call, "underlyingSource", "cancel", "pull", "start");
        bytes = isByteSource(call);
        stream = new ReadableStream(this, ChunkQueue.of(call, 1, bytes ? 0 : 1).countingBytesIf(bytes));
        stream.carriesBytes = bytes;
    }

    static ReadableStream construct(Call call) {
        ReadableController controller = new ReadableController(call);
        return controller.stream.startAfter(Underlying.asPromise(controller.source.start(controller)));
    }

    @Override
    public HostClass<?> hostClass() {
        return bytes ? BYTES_CLASS : CLASS;
    }

    @Override
    public JsValue pull(ReadableStream own) {
        return source.invoke("pull", this);
    }

    @Override
    public JsValue cancel(JsValue reason) {
        return source.invoke("cancel", reason);
    }

    private static void declare(Members<ReadableController> members) {
        members.getter("desiredSize", self -> self.stream.desiredSize())
                .action("close", 0, ReadableController::close)
                .action("enqueue", 0, ReadableController::enqueue)
                .action("error", 0, (self, call) -> self.stream.error(call.arg(0)));
    }

    private static boolean isByteSource(Call call) {
        JsValue type = call.arg(0).get("type");
        if (type.isUndefined()) {
            return false;
        } else if (!type.toText().equals("bytes")) {
            throw JsError.rangeError(call.failure("Invalid type is specified"));
        } else if (!call.arg(0).get("autoAllocateChunkSize").isUndefined()) {
            throw Unsupported.use(GlobalScope.of(call.realm()), "ReadableStreamBYOBRequest");
        }
        return true;
    }

    private void close(Call call) {
        if (!stream.acceptsChunks()) {
            String what = stream.describeEnd("a readable stream that has already been requested to be closed");
            throw StateError.of(call, "Cannot close " + what, CLOSED_IN_NODE);
        }
        stream.close();
    }

    private void enqueue(Call call) {
        stream.requireOpen(call::failure, CLOSED_IN_NODE);
        stream.enqueue(bytes ? takeBytes(call) : call.arg(0));
    }

    /** A byte stream takes over the memory of each chunk. */
    private static JsValue takeBytes(Call call) {
        JsValue view = call.arg(0);
        if (!Buffers.isView(view) || !Buffers.isArrayBuffer(Buffers.bufferOf(view))) {
            throw call.typeError("parameter 1 is not of type 'ArrayBufferView'.");
        }
        byte[] content = Buffers.bytes(view);
        if (content.length == 0) {
            throw call.typeError("chunk is empty");
        } else if (Buffers.UNTRANSFERABLE.find(Buffers.bufferOf(view)) != null) {
            throw JsError.typeError("ArrayBuffer is not detachable and could not be cloned.");
        }
        Buffers.detach(Buffers.bufferOf(view));
        return Buffers.newUint8Array(content);
    }
}
