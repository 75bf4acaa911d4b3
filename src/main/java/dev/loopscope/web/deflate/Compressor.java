package dev.loopscope.web.deflate;

import dev.loopscope.js.Wrapper;
import dev.loopscope.js.meter.Cost;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Writes <a href="https://www.rfc-editor.org/rfc/rfc1951">deflate</a>, making each choice as zlib does.
 *
 * <p>The JDK's {@code Deflater} cannot serve. It calls the machine's own zlib, whose bytes differ
 * from one machine to the next, and it lacks most of the options. Programs print compressed sizes, and the size also
 * decides how many chunks, and so how many turns of the loop, a stream takes.
 *
 * <p>DEPARTURE: Google's builds of Chromium and Node's own builds have a fork of zlib that hashes four bytes and not
 * three, and so finds other matches. This follows the builds that the tests are recorded from, which have zlib itself.
 */
public final class Compressor implements Codec {
    /** In the order of zlib's numbers for them. */
    public enum Strategy {
        DEFAULT,
        FILTERED,
        HUFFMAN_ONLY,
        RUNS,
        FIXED
    }

    /** The level is from 0 to 9, the window's bits from 8 to 15, and the memory level from 1 to 9. */
    public record Settings(int level, Strategy strategy, int windowBits, int memoryLevel) {
        public static final Settings USUAL = new Settings(6, Strategy.DEFAULT, 15, 8);
    }

    enum Progress {
        NEEDS_MORE,
        BLOCK_DONE,
        /** The last block has been made, and some of it waits. */
        ENDING,
        ENDED
    }

    private static final int UNIX = 3;

    private final Wrapper wrapper;
    private final byte[] dictionary;
    private final Payer payer;
    private final Checksum checksum;
    private final BitQueue queue = new BitQueue();
    private final Window window;
    private final Block block;
    private final Matching matching;
    private final Storing storing;
    private int level;
    private Strategy strategy;
    private boolean begun;
    private boolean ending;
    private boolean ended;

    /** Null if the last call left work undone, so that the same flush may be asked for again. */
    private @Nullable Flush lastFlush;

    /** The dictionary may be empty. */
    public Compressor(Wrapper wrapper, Settings settings, byte[] dictionary, Payer payer) {
        this.wrapper = wrapper;
        this.dictionary = wrapper == Wrapper.GZIP ? new byte[0] : dictionary;
        this.payer = payer;
        int blockItems = 1 << (settings.memoryLevel + 6);
        checksum = new Checksum(wrapper);
        window = new Window(settings);
        block = new Block(queue, blockItems - 1);
        matching = new Matching(window, block);
        storing = new Storing(window, block, queue, 4 * blockItems);
        level = settings.level;
        strategy = settings.strategy;
        window.preset(this.dictionary);
        payer.charge(Cost.KILOBYTE_COPIED, window.bytes.length / 1024);
    }

    /** Call it only after a flush. */
    public void change(int newLevel, Strategy newStrategy) {
        if (newStrategy != strategy || Matching.methodOf(newLevel) != Matching.methodOf(level)) {
            lastFlush = Flush.BLOCK;
        }
        level = newLevel;
        strategy = newStrategy;
    }

    @Override
    public boolean isFinished() {
        return ended && queue.isEmpty();
    }

    @Override
    public void process(ByteBuffer input, ByteBuffer output, Flush flush) throws Fault {
        if (ending && flush != Flush.FINISH) {
            throw new Fault("Z_STREAM_ERROR", "stream error");
        }
        boolean isRepeat = lastFlush != null && !flush.isStrongerThan(lastFlush) && flush != Flush.FINISH;
        if (isRepeat && queue.isEmpty() && !input.hasRemaining()) {
            lastFlush = flush;
            return;
        }
        if (!begun) {
            begun = true;
            writeHeader();
        }
        queue.drainTo(output);
        if (output.hasRemaining()) {
            if (ending && input.hasRemaining()) {
                throw new Fault("Z_BUF_ERROR", "buffer error");
            }
            proceed(input, output, flush);
        }
        lastFlush = output.hasRemaining() ? flush : null;
    }

    private void proceed(ByteBuffer input, ByteBuffer output, Flush flush) {
        int start = input.position();
        Progress progress = ending
                ? Progress.ENDED
                : level == 0 ? storing.run(input, output, flush) : compress(input, output, flush);
        int count = input.position() - start;
        checksum.add(input.slice(start, count));
        payer.charge(level == 0 ? Cost.BYTE_INFLATED : Cost.BYTE_DEFLATED, count);
        ending = progress == Progress.ENDING || progress == Progress.ENDED;
        if (progress == Progress.BLOCK_DONE) {
            markFlush(flush);
        } else if (progress == Progress.ENDED && !ended) {
            ended = true;
            queue.addBytes(checksum.trailer());
        }
        queue.drainTo(output);
    }

    private Progress compress(ByteBuffer input, ByteBuffer output, Flush flush) {
        int needed = Matching.neededAhead(strategy);
        while (true) {
            if (window.ahead < needed) {
                window.fill(input);
                if (window.ahead < needed && flush == Flush.NONE) {
                    return Progress.NEEDS_MORE;
                } else if (window.ahead == 0) {
                    return endOfInput(output, flush);
                }
            }
            matching.step(level, strategy);
            if (block.isFull() && !writeBlock(output, false)) {
                return Progress.NEEDS_MORE;
            }
        }
    }

    private Progress endOfInput(ByteBuffer output, Flush flush) {
        matching.finish(strategy);
        if (flush == Flush.FINISH) {
            return writeBlock(output, true) ? Progress.ENDED : Progress.ENDING;
        }
        return block.size() == 0 || writeBlock(output, false) ? Progress.BLOCK_DONE : Progress.NEEDS_MORE;
    }

    /** Returns whether the output has room left. */
    private boolean writeBlock(ByteBuffer output, boolean last) {
        payer.charge(Cost.DEFLATE_SYMBOL, block.size());
        payer.charge(Cost.DEFLATE_PROBE, window.probes);
        window.probes = 0;
        int end = matching.blockEnd();
        block.write(window.bytes, window.blockStart, end - window.blockStart, strategy == Strategy.FIXED, last);
        window.blockStart = end;
        queue.drainTo(output);
        return output.hasRemaining();
    }

    private void markFlush(Flush flush) {
        if (flush == Flush.PARTIAL) {
            block.writeEmptyFixed();
        } else if (flush != Flush.BLOCK) {
            block.beginStored(0, false);
        }
        if (flush == Flush.FULL) {
            window.forgetChains();
            window.rewind();
        }
    }

    private void writeHeader() {
        boolean fastest = level < 2 || (strategy != Strategy.DEFAULT && strategy != Strategy.FILTERED);
        if (wrapper == Wrapper.GZIP) {
            byte effort = (byte) (level == 9 ? 2 : fastest ? 4 : 0);
            queue.addBytes(new byte[] {0x1f, (byte) 0x8b, 8, 0, 0, 0, 0, 0, effort, UNIX});
        } else if (wrapper == Wrapper.ZLIB) {
            int method = (Integer.numberOfTrailingZeros(window.size) - 8) << 4 | 8;
            int flags = (fastest ? 0 : 2 + Integer.signum(level - 6)) << 6 | (dictionary.length > 0 ? 0x20 : 0);
            queue.addBytes(new byte[] {(byte) method, (byte) (flags + 31 - (method << 8 | flags) % 31)});
            queue.addBytes(dictionary.length > 0 ? Checksum.idOf(dictionary) : dictionary);
        }
    }
}
