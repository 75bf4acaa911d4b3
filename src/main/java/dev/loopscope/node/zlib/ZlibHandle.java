package dev.loopscope.node.zlib;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import dev.loopscope.node.AsyncWork;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.deflate.Codec;
import dev.loopscope.web.deflate.Compressor;
import dev.loopscope.web.deflate.Decompressor;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A stream's {@code _handle}: its codec, and the output buffer that one step after another fills. */
final class ZlibHandle extends HostObject {
    private static final HostClass<ZlibHandle> CLASS = HostClass.of(
            "Zlib", ZlibHandle.class, null, members -> members.action("close", 0, (handle, call) -> handle.close())
                    .action("reset", 0, (handle, call) -> handle.reset()));

    /**
     * What one call of the codec did.
     *
     * @param filled true if it stopped for lack of room, and so must be called again
     * @param error null unless the stream has failed
     */
    @SuppressWarnings("ArrayRecordComponent") // Steps are never compared.
    record Step(int consumed, byte[] output, boolean filled, JsValue error, long workPs) {}

    final AsyncWork work = NodeScope.current().asyncContext().begin("ZLIB", this);

    /** True while a step is in the pool. */
    boolean busy;

    private final Format format;
    private final Options options;
    private final Meter meter = Realm.current().meter();
    private @Nullable Codec codec;
    private ByteBuffer output = ByteBuffer.allocate(0);
    private int level;
    private int strategy;
    private long workPs;
    private long bytesMade;
    private boolean closed;

    ZlibHandle(Format format, Options options) {
        this.format = format;
        this.options = options;
        this.level = options.level;
        this.strategy = options.strategy;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** The work uses up the budget. Its time is for the caller to spend, on this thread or in the pool. */
    Step step(ByteBuffer input, Codec.Flush flush) {
        if (!output.hasRemaining()) {
            output = ByteBuffer.wrap(output.capacity() > 0 ? output.array() : NodeBuffer.allocate(options.chunkSize));
        }
        int inputStart = input.position();
        int outputStart = output.position();
        workPs = 0;
        JsValue error = JsValue.NULL;
        try {
            process(input, flush);
        } catch (Codec.Fault fault) {
            error = NodeErrors.plain(String.valueOf(fault.getMessage()))
                    .define("errno", ZlibConstants.valueOf(fault.code))
                    .define("code", fault.code);
        }
        byte[] made = Arrays.copyOfRange(output.array(), outputStart, output.position());
        checkWindow(made.length);
        return new Step(input.position() - inputStart, made, !output.hasRemaining(), error, workPs);
    }

    void change(int newLevel, int newStrategy) {
        // Node does not pass the change on to a gzip stream.
        if (format == Format.GZIP) {
            return;
        }
        level = newLevel;
        strategy = newStrategy;
        if (codec instanceof Compressor compressor) {
            compressor.change(settings().level(), settings().strategy());
        }
    }

    void reset() {
        if (busy) {
            throw JsError.error("Cannot reset zlib stream while a write is in progress");
        }
        dropCodec();
    }

    void close() {
        closed = true;
        dropCodec();
    }

    boolean isClosed() {
        return closed;
    }

    /** The JDK always keeps 32 kB. zlib fails on a match that lies before both its window and this step's output. */
    private void checkWindow(int more) {
        boolean isUnchecked = !format.compresses && format.wrapper != Codec.Wrapper.ZLIB;
        if (isUnchecked
                && more > 0
                && options.windowBits < Options.MAX_WINDOW_BITS
                && bytesMade > 1L << options.windowBits) {
            Unsupported.note(
                    NodeScope.current(), "a windowBits under 15 for raw or gzip data that is longer than that window");
        }
        bytesMade += more;
    }

    private void process(ByteBuffer input, Codec.Flush flush) throws Codec.Fault {
        Codec running = codec();
        running.process(input, output, flush);
        // A gzip file may have several members, and zeros after the last.
        while (running instanceof Decompressor member
                && member.isGzip()
                && member.isFinished()
                && input.hasRemaining()
                && input.get(input.position()) != 0) {
            dropCodec();
            running = codec();
            running.process(input, output, flush);
        }
        if (flush == Codec.Flush.FINISH && output.hasRemaining() && !running.isFinished()) {
            throw new Codec.Fault("Z_BUF_ERROR", "unexpected end of file");
        }
    }

    private Codec codec() {
        if (codec == null) {
            codec = format.compresses
                    ? new Compressor(format.wrapper, settings(), options.dictionary, this::pay)
                    : new Decompressor(format.wrapper, options.windowBits, options.dictionary, this::pay);
        }
        return codec;
    }

    private Compressor.Settings settings() {
        return new Compressor.Settings(
                level == Options.USUAL_LEVEL ? Compressor.Settings.USUAL.level() : level,
                Compressor.Strategy.values()[strategy],
                options.windowBits,
                options.memoryLevel);
    }

    private void pay(Cost cost, long count) {
        workPs += cost.ps() * count;
        meter.free(() -> meter.charge(cost, count));
    }

    private void dropCodec() {
        if (codec != null) {
            codec.close();
            codec = null;
        }
    }
}
