package dev.loopscope.web.deflate;

import dev.loopscope.js.meter.Cost;
import java.nio.ByteBuffer;

/** One direction of one stream. Each call goes on until its input is used up or its output is full. */
public interface Codec {
    /** What surrounds the deflate blocks. Only a decompressor takes {@code EITHER}, which is zlib or gzip. */
    enum Wrapper {
        NONE,
        ZLIB,
        GZIP,
        EITHER
    }

    /** In the order of zlib's numbers for them. */
    enum Flush {
        NONE(0),
        PARTIAL(2),
        SYNC(3),
        FULL(4),
        FINISH(5),
        BLOCK(1);

        private final int strength;

        Flush(int strength) {
            this.strength = strength;
        }

        public boolean isStrongerThan(Flush other) {
            return strength > other.strength;
        }
    }

    /** Is told of work as it is done, and may end it by throwing. */
    interface Payer {
        void charge(Cost cost, long count);
    }

    /** The stream cannot go on. The message is zlib's. */
    final class Fault extends Exception {
        private static final long serialVersionUID = 1;

        /** Such as "Z_DATA_ERROR". */
        public final String code;

        public Fault(String code, String message) {
            super(message, null, false, false);
            this.code = code;
        }
    }

    void process(ByteBuffer input, ByteBuffer output, Flush flush) throws Fault;

    /** True once the stream's last byte has passed. */
    boolean isFinished();

    /** Frees what lies outside the Java heap. */
    default void close() {}
}
