package dev.loopscope.worker;

import dev.loopscope.protocol.Frame;
import dev.loopscope.protocol.WorkerFolder;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A worker's end of its pipe to the sandbox. The worker exits when that breaks. One thread uses it at a time. */
final class SandboxPipe {
    /** Only a worker that is meant to have the compiler has one. */
    static final @Nullable String FOLDER = System.getProperty(WorkerFolder.PROPERTY);

    private static final int MAX_REQUEST_BYTES = 1 << 28;
    private static final int BUFFER_BYTES = 1 << 16;

    private final DataInputStream in =
            new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in), BUFFER_BYTES));
    private final OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), BUFFER_BYTES);

    /** Whatever else prints goes to standard error from now on. */
    SandboxPipe() {
        System.setOut(System.err);
        // Ctrl-C ends the sandbox and its workers at once.
        Runtime.getRuntime().addShutdownHook(new Thread(SandboxPipe::deleteFolder));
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

    private static void deleteFolder() {
        if (FOLDER != null) {
            WorkerFolder.delete(new File(FOLDER));
        }
    }

    private static AssertionError exit() {
        try {
            deleteFolder();
        } finally {
            Runtime.getRuntime().halt(0);
        }
        return new AssertionError("halt returned");
    }
}
