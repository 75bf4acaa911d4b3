package dev.loopscope.node.children;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.node.Hold;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.Stdio;
import dev.loopscope.node.net.SocketType;
import dev.loopscope.node.tcp.Endpoint;
import dev.loopscope.node.tcp.SocketError;
import dev.loopscope.node.tcp.SocketStream;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A child's end of a pipe to its parent. It closes when the last process that has inherited it lets go. */
final class ChildEnd implements Stdio {
    /** What a thread has written, and the pipe has no room for yet. It is lost if that thread ends first. */
    private static final class Unsent {
        final NodeScope writer;
        final byte[] bytes;
        final Consumer<JsValue> done;
        final Hold hold;
        int sent;

        Unsent(NodeScope writer, byte[] bytes, Consumer<JsValue> done) {
            this.writer = writer;
            this.bytes = bytes;
            this.done = done;
            this.hold = new Hold(writer.agent());
            hold.set(true);
        }
    }

    private final Endpoint endpoint;
    private final World world;
    private final ArrayDeque<Unsent> queue = new ArrayDeque<>(0);
    private long changedAtPs;
    private boolean flushing;
    private int users = 1;

    ChildEnd(World world, Endpoint endpoint) {
        this.world = world;
        this.endpoint = endpoint;
        endpoint.setOwner(this::changed);
    }

    @Override
    public void write(NodeScope writer, byte[] bytes, Consumer<JsValue> done) {
        writer.meter().charge(Cost.SOCKET_WRITE);
        writer.meter().charge(Cost.KILOBYTE_COPIED, bytes.length / 1024);
        writer.agent().synchronize();
        SocketError error = endpoint.takeWriteError();
        if (error != null) {
            done.accept(SocketError.EPIPE.in("write"));
            return;
        }
        Unsent write = new Unsent(writer, bytes, done);
        queue.add(write);
        flush(write);
    }

    @Override
    public byte[] readNow(NodeScope reader, int most) {
        reader.agent().synchronize();
        if (!isReadable()) {
            reader.agent().blockUntil(() -> isReadable() ? changedAtPs : Time.NEVER);
        }
        return endpoint.hasBytes() ? endpoint.read(most) : new byte[0];
    }

    @Override
    public JsValue openReader() {
        return SocketType.over(endpoint, true, false);
    }

    @Override
    public void retain() {
        users++;
    }

    @Override
    public void release() {
        if (--users == 0) {
            queue.clear();
            endpoint.close();
        }
    }

    private boolean isReadable() {
        return endpoint.hasBytes() || endpoint.hasEnded();
    }

    private void changed() {
        changedAtPs = world.now();
        flush(null);
    }

    /** The write that is being made is called back at once. A reader may make room from inside a write. */
    private void flush(@Nullable Unsent current) {
        if (flushing) {
            return;
        }
        flushing = true;
        while (!queue.isEmpty() && advance(queue.element())) {
            Unsent write = queue.remove();
            write.hold.release();
            if (write == current) {
                flushing = false;
                write.done.accept(JsValue.NULL);
                return;
            }
            finishLater(write);
        }
        flushing = false;
    }

    /** Returns whether that write is over. */
    private boolean advance(Unsent write) {
        int before = -1;
        while (before < write.sent && write.sent < write.bytes.length) {
            if (!write.writer.agent().isAlive() || endpoint.takeWriteError() != null) {
                return true;
            }
            before = write.sent;
            write.sent += endpoint.write(write.bytes, write.sent);
        }
        return write.sent == write.bytes.length;
    }

    private void finishLater(Unsent write) {
        Runnable tell = () ->
                write.done.accept(write.sent == write.bytes.length ? JsValue.NULL : SocketError.EPIPE.in("write"));
        Job task = write.writer.task(SocketStream.SOCKET, () -> write.writer.runCallback(tell));
        write.writer.agent().poll().add(world.now(), this, task.labelled("write"));
    }
}
