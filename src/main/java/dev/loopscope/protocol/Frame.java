package dev.loopscope.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopscope.scenario.InvalidScenarioException;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.nio.ByteBuffer;

/**
 * One message on a worker's standard input or output: a type, a number, and two runs of bytes.
 *
 * <p>A worker says READY once, or FAILED if it cannot start. It then takes a round of REQUESTs at a time, and ends each
 * in turn with ANSWER, REFUSED or FAILED. While a round lasts long it reports PROGRESS, which also hands back the
 * requests that it has not begun. The sandbox may reply to PROGRESS with STOP; one that comes too late is ignored.
 */
public final class Frame {
    public enum Type {
        READY,
        REQUEST,
        PROGRESS,
        STOP,
        ANSWER,
        REFUSED,
        FAILED
    }

    /** How an ANSWER came about. */
    public enum Ending {
        /** The request alone decided the answer, so it may be cached. */
        NATURAL,
        /** The sandbox's STOP cut it short. */
        STOPPED,
        /** It ran into the worker's memory or output limit. */
        LIMITED
    }

    private static final Type[] TYPES = Type.values();
    private static final int HEADER_BYTES = 14;
    private static final byte[] NONE = {};

    private final Type type;
    private final boolean last;
    private final int number;
    private final byte[] head;
    private final byte[] body;

    private Frame(Type type, boolean last, int number, byte[] head, byte[] body) {
        this.type = type;
        this.last = last;
        this.number = number;
        this.head = head;
        this.body = body;
    }

    public static Frame ready() {
        return new Frame(Type.READY, false, 0, NONE, NONE);
    }

    public static Frame request(RequestKind kind, byte[] json) {
        return new Frame(Type.REQUEST, false, kind.ordinal(), NONE, json);
    }

    public static Frame progress(int spentMs) {
        return new Frame(Type.PROGRESS, false, spentMs, NONE, NONE);
    }

    public static Frame stop(String message) {
        return new Frame(Type.STOP, false, 0, NONE, message.getBytes(UTF_8));
    }

    /** The summary is empty for answers that the meters do not count. */
    public static Frame answer(Ending ending, byte[] summary, byte[] json) {
        return new Frame(Type.ANSWER, false, ending.ordinal(), summary, json);
    }

    /** The request is at fault. */
    public static Frame refused(InvalidScenarioException fault) {
        return new Frame(
                Type.REFUSED,
                false,
                0,
                fault.field().getBytes(UTF_8),
                fault.fault().getBytes(UTF_8));
    }

    /** Loopscope is at fault. */
    public static Frame failed(String stackTrace) {
        return new Frame(Type.FAILED, false, 0, NONE, stackTrace.getBytes(UTF_8));
    }

    /** This frame as the last request of its round, or as the last that a worker says before it exits. */
    public Frame asLast() {
        return new Frame(type, true, number, head, body);
    }

    public Type type() {
        return type;
    }

    public boolean isLast() {
        return last;
    }

    public RequestKind kind() {
        return RequestKind.values()[number];
    }

    public Ending ending() {
        return Ending.values()[number];
    }

    public int spentMs() {
        return number;
    }

    public byte[] summary() {
        return head;
    }

    public byte[] json() {
        return body;
    }

    public String text() {
        return new String(body, UTF_8);
    }

    public InvalidScenarioException refusal() {
        return new InvalidScenarioException(new String(head, UTF_8), text());
    }

    public void writeTo(OutputStream out) throws IOException {
        out.write(ByteBuffer.allocate(HEADER_BYTES)
                .put((byte) type.ordinal())
                .put((byte) (last ? 1 : 0))
                .putInt(number)
                .putInt(head.length)
                .putInt(body.length)
                .array());
        out.write(head);
        out.write(body);
    }

    /** Reads a frame, trusting nothing in it. The end of the stream is an {@link java.io.EOFException}. */
    public static Frame readFrom(DataInputStream in, int maxBytes) throws IOException {
        ByteBuffer header = ByteBuffer.wrap(read(in, HEADER_BYTES));
        Type type = TYPES[below(header.get(), TYPES.length)];
        boolean last = below(header.get(), 2) == 1;
        int number = below(
                header.getInt(),
                switch (type) {
                    case REQUEST -> RequestKind.values().length;
                    case ANSWER -> Ending.values().length;
                    default -> Integer.MAX_VALUE;
                });
        int headBytes = below(header.getInt(), maxBytes);
        int bodyBytes = below(header.getInt(), maxBytes);
        return new Frame(type, last, number, read(in, headBytes), read(in, bodyBytes));
    }

    private static byte[] read(DataInputStream in, int length) throws IOException {
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        return bytes;
    }

    private static int below(int value, int bound) throws ProtocolException {
        if (value < 0 || value >= bound) {
            throw new ProtocolException("A frame holds " + value + " where 0 to " + (bound - 1) + " belongs");
        }
        return value;
    }
}
