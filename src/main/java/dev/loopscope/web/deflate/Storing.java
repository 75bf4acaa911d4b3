package dev.loopscope.web.deflate;

import java.nio.ByteBuffer;

/** Level 0. Data goes straight out in blocks as large as the output has room for, and otherwise waits in the window. */
final class Storing {
    private final Window window;
    private final Block block;
    private final BitQueue queue;
    private final int queueLimit;

    Storing(Window window, Block block, BitQueue queue, int queueLimit) {
        this.window = window;
        this.block = block;
        this.queue = queue;
        this.queueLimit = queueLimit;
    }

    Compressor.Progress run(ByteBuffer input, ByteBuffer output, Codec.Flush flush) {
        int start = input.position();
        boolean ended = copyDirectly(input, output, flush);
        remember(input.slice(start, input.position() - start));
        if (ended) {
            return Compressor.Progress.ENDED;
        }
        boolean flushes = flush != Codec.Flush.NONE && flush != Codec.Flush.FINISH;
        if (flushes && !input.hasRemaining() && waiting() == 0) {
            return Compressor.Progress.BLOCK_DONE;
        }
        if (input.remaining() > window.room() && window.blockStart >= window.size) {
            window.slide();
        }
        window.append(input, Math.min(input.remaining(), window.room()));
        return queueWaiting(!input.hasRemaining() ? flush : Codec.Flush.NONE, output);
    }

    /** Returns whether it wrote the last block. */
    private boolean copyDirectly(ByteBuffer input, ByteBuffer output, Codec.Flush flush) {
        int worthwhile = Math.min(queueLimit - 5, window.size);
        boolean last = false;
        while (!last && output.remaining() >= headerBytes()) {
            int all = waiting() + input.remaining();
            int length = Math.min(Math.min(all, Block.MAX_STORED), output.remaining() - headerBytes());
            last = flush == Codec.Flush.FINISH && length == all;
            boolean flushed = flush != Codec.Flush.NONE && length == all && length > 0;
            if (length < worthwhile && !last && !flushed) {
                break;
            }
            block.beginStored(length, last);
            queue.drainTo(output);
            int held = Math.min(waiting(), length);
            output.put(window.bytes, window.blockStart, held).put(input.slice(input.position(), length - held));
            window.blockStart += held;
            input.position(input.position() + length - held);
        }
        return last;
    }

    /** A later level may refer back to what was copied. */
    private void remember(ByteBuffer copied) {
        if (copied.remaining() >= window.size) {
            window.rewind();
            window.forgetChains();
            copied.position(copied.limit() - window.size);
        } else if (!copied.hasRemaining()) {
            return;
        } else if (window.room() <= copied.remaining()) {
            window.slide();
        }
        window.append(copied, copied.remaining());
        window.blockStart = window.position;
    }

    private Compressor.Progress queueWaiting(Codec.Flush flush, ByteBuffer output) {
        int most = Math.min(queueLimit - headerBytes(), Block.MAX_STORED);
        boolean last = flush == Codec.Flush.FINISH && waiting() <= most;
        boolean flushed = flush != Codec.Flush.NONE && waiting() > 0 && waiting() <= most;
        if (last || flushed || waiting() >= Math.min(most, window.size)) {
            int length = Math.min(waiting(), most);
            block.beginStored(length, last);
            queue.addBytes(window.bytes, window.blockStart, length);
            window.blockStart += length;
            queue.drainTo(output);
        }
        return last ? Compressor.Progress.ENDING : Compressor.Progress.NEEDS_MORE;
    }

    private int waiting() {
        return window.position - window.blockStart;
    }

    private int headerBytes() {
        return (3 + queue.spareCount() + 7) / 8 + 4;
    }
}
