package dev.loopscope.worker;

import dev.loopscope.protocol.Frame;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Queue;

/** A worker's end of its pipe to the sandbox. The worker exits when that breaks. One thread uses it at a time. */
final class Pipe {
    private static final int MAX_REQUEST_BYTES = 1 << 28;
    private static final int BUFFER_BYTES = 1 << 16;

    private final DataInputStream in =
            new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in), BUFFER_BYTES));
    private final OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), BUFFER_BYTES);

    /** Whatever else prints goes to standard error from now on. */
    Pipe() {
        System.setOut(System.err);
    }

    /** Waits for a round of requests, passing over any STOP that came too late. */
    void receiveRound(Queue<Frame> round) {
        while (true) {
            Frame frame = receive();
            if (frame.type() == Frame.Type.REQUEST) {
                round.add(frame);
                if (frame.isLast()) {
                    return;
                }
            }
        }
    }

    boolean hasInput() {
        try {
            return in.available() > 0;
        } catch (IOException e) {
            throw exit();
        }
    }

    Frame receive() {
        try {
            return Frame.readFrom(in, MAX_REQUEST_BYTES);
        } catch (IOException e) {
            throw exit();
        }
    }

    /** Lets a frame wait for the next one that is sent, so that the sandbox is woken once for both. */
    void hold(Frame frame) {
        try {
            frame.writeTo(out);
        } catch (IOException e) {
            throw exit();
        }
    }

    void send(Frame frame) {
        hold(frame);
        try {
            out.flush();
        } catch (IOException e) {
            throw exit();
        }
        if (frame.isLast()) {
            throw exit();
        }
    }

    private static AssertionError exit() {
        Runtime.getRuntime().halt(0);
        return new AssertionError("halt returned");
    }
}
