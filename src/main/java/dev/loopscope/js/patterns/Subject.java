package dev.loopscope.js.patterns;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/** The text that a pattern is matched against, read in place: one byte for each character, or two in native order. */
public final class Subject {
    private static final VarHandle WIDE = MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.nativeOrder());

    final int length;

    private final byte[] bytes;
    private final int offset;
    private final boolean wide;

    public Subject(byte[] bytes, int offset, int length, boolean wide) {
        this.bytes = bytes;
        this.offset = offset;
        this.length = length;
        this.wide = wide;
    }

    public static Subject of(String text) {
        ByteBuffer buffer = ByteBuffer.allocate(2 * text.length()).order(ByteOrder.nativeOrder());
        buffer.asCharBuffer().put(text);
        return new Subject(buffer.array(), 0, text.length(), true);
    }

    public int length() {
        return length;
    }

    public int unit(int at) {
        return wide ? (char) WIDE.get(bytes, offset + 2 * at) : bytes[offset + at] & 0xFF;
    }

    /** The character that starts there, which in a Unicode pattern may be two units. */
    int after(int at, boolean unicode) {
        return unicode && isPair(at) ? Character.toCodePoint((char) unit(at), (char) unit(at + 1)) : unit(at);
    }

    int before(int at, boolean unicode) {
        return unicode && at > 1 && isPair(at - 2) ? after(at - 2, true) : unit(at - 1);
    }

    /** False outside the text. */
    boolean isAt(int at, CharClass accepted) {
        return at >= 0 && at < length && accepted.accepts(unit(at));
    }

    boolean isSame(int at, int other, boolean ignoresCase) {
        return unit(at) == unit(other)
                || (ignoresCase && Character.toUpperCase(unit(at)) == Character.toUpperCase(unit(other)));
    }

    boolean isAscii() {
        return IntStream.range(0, length).allMatch(at -> unit(at) < CharClass.ASCII);
    }

    private boolean isPair(int at) {
        return wide && at + 1 < length && Character.isSurrogatePair((char) unit(at), (char) unit(at + 1));
    }
}
