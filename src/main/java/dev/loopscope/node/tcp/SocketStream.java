package dev.loopscope.node.tcp;

import dev.loopscope.js.Flow;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.node.AsyncWork;
import dev.loopscope.node.Descriptors;
import dev.loopscope.node.Hold;
import dev.loopscope.node.NodeScope;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * libuv's stream: one thread's use of an {@link Endpoint}.
 *
 * <p>A write goes out at once if the system takes it whole. What is left waits in a queue, and the writer is called
 * back from a later poll. A shutdown follows the last write. One visit of the loop reads, then writes, then shuts down,
 * and each callback on the way is a task of its own.
 */
public final class SocketStream extends Descriptors.Watcher {
    public static final JobKind SOCKET = JobKind.other("socket");

    private static final int READ_BYTES = 64 * 1024;
    private static final int MAX_READS_IN_ROW = 32;

    public interface Reader {
        void received(byte[] bytes);

        /** The error is null for an orderly end. */
        void ended(@Nullable SocketError error);

        /** What the trace calls a task that delivers bytes. */
        default JobKind kind() {
            return SOCKET;
        }

        default int room() {
            return READ_BYTES;
        }
    }

    /** Told how a connect, a write or a shutdown went. */
    public interface Done {
        void with(@Nullable SocketError error);
    }

    /** Something that was asked of the system. It keeps the loop alive until its callback has run. */
    private final class Operation {
        private final String name;
        private final Done done;
        private final byte[] bytes;
        private final AsyncWork request;
        private final @Nullable Site askedAt = scope.meter().site();
        private final int askedBy = scope.agent().currentJobId();
        private final Hold claim = new Hold(scope.agent());
        private int sent;
        private @Nullable SocketError error;

        Operation(String name, String type, byte[] bytes, Done done) {
            this.request = scope.asyncContext().begin(type, null);
            this.name = name;
            this.bytes = bytes;
            this.done = done;
            claim.set(true);
        }

        Job callback() {
            claim.release();
            return task(SOCKET, name, () -> request.runLast(() -> done.with(error)))
                    .inFlow(request.flow())
                    .at(askedAt)
                    .causedBy(askedBy);
        }
    }

    private final NodeScope scope;
    private final Descriptors descriptors;
    private final Reader reader;
    private final Hold hold;
    private final @Nullable Site site;
    private final ArrayDeque<Operation> writes = new ArrayDeque<>(0);
    private final ArrayDeque<Operation> finished = new ArrayDeque<>(0);
    private AsyncWork work;
    private @Nullable Endpoint endpoint;
    private @Nullable Operation connecting;
    private @Nullable Operation shutdown;
    private boolean referenced = true;
    private boolean noDelay;
    private boolean reading;
    private boolean closed;
    private long bytesRead;
    private long bytesWritten;

    // The visit in progress

    private int events;
    private int readsLeft;

    public SocketStream(NodeScope scope, Reader reader) {
        this.scope = scope;
        this.descriptors = scope.agent().descriptors();
        this.reader = reader;
        this.hold = new Hold(scope.agent());
        this.site = scope.meter().site();
        this.work = scope.asyncContext().begin("TCPWRAP", null);
        descriptors.open(this);
        scope.osProcess().descriptorOpened();
    }

    public void attach(Endpoint connected) {
        endpoint = connected;
        connected.setOwner(() -> descriptors.signal(this));
        connected.setNoDelay(noDelay);
    }

    public void setNoDelay(boolean on) {
        noDelay = on;
        if (endpoint != null) {
            endpoint.setNoDelay(on);
        }
    }

    /** The supplier makes the connection, or gives null if it is refused. Either way the next poll tells. */
    public void connect(Supplier<@Nullable Endpoint> dial, SocketError refusal, Done done) {
        systemCall(Cost.SOCKET_OPEN);
        Operation attempt = new Operation("connect", "TCPCONNECTWRAP", new byte[0], done);
        Endpoint connected = dial.get();
        connecting = attempt;
        if (connected != null) {
            attach(connected);
        } else {
            attempt.error = refusal;
        }
        if (attempt.error == SocketError.ENOENT) {
            descriptors.feed(this);
        } else {
            descriptors.start(this, Descriptors.WRITABLE);
        }
    }

    /** Null until it has connected. */
    public @Nullable Endpoint endpoint() {
        return endpoint;
    }

    public long bytesRead() {
        return bytesRead;
    }

    public long bytesWritten() {
        return bytesWritten;
    }

    public long bytesQueued() {
        return writes.stream()
                .mapToLong(write -> write.bytes.length - write.sent)
                .sum();
    }

    /** Its reads continue the code that is running, as when a pool hands it to a new request. */
    public void adoptFlow() {
        work.destroy();
        work = scope.asyncContext().begin("TCPWRAP", null);
    }

    public boolean isReferenced() {
        return referenced;
    }

    /** A socket keeps the loop alive only while it reads, or waits for an operation. */
    public void setReferenced(boolean holdsLoop) {
        referenced = holdsLoop;
        hold.set(referenced && reading);
    }

    public void setReading(boolean reads) {
        reading = reads && !closed;
        hold.set(referenced && reading);
        if (reading) {
            descriptors.start(this, Descriptors.READABLE);
        } else {
            descriptors.stop(this, Descriptors.READABLE);
        }
    }

    /** Calls back before it returns if the write fails or goes out whole, and then gives true. */
    public boolean write(byte[] bytes, Done done) {
        systemCall(Cost.SOCKET_WRITE);
        scope.meter().charge(Cost.KILOBYTE_COPIED, bytes.length / 1024);
        bytesWritten += bytes.length;
        SocketError error = endpoint == null ? SocketError.EBADF : writes.isEmpty() ? endpoint.takeWriteError() : null;
        int sent = endpoint != null && error == null && writes.isEmpty() ? endpoint.write(bytes, 0) : 0;
        if (error != null || (sent == bytes.length && writes.isEmpty())) {
            done.with(error);
            return true;
        }
        Operation write = new Operation("write", "WRITEWRAP", bytes, done);
        write.sent = sent;
        writes.add(write);
        descriptors.start(this, Descriptors.WRITABLE);
        return false;
    }

    public void shutdown(Done done) {
        shutdown = new Operation("shutdown", "SHUTDOWNWRAP", new byte[0], done);
        if (connecting == null && writes.isEmpty()) {
            descriptors.feed(this);
        }
    }

    /** What is unfinished is cancelled in the close phase, and then the callback runs. */
    public void close(boolean resets, Runnable done) {
        systemCall(Cost.SOCKET_CLOSE);
        release(resets);
        List<Job> callbacks = new ArrayList<>(1);
        finished.forEach(operation -> callbacks.add(operation.callback()));
        finished.clear();
        for (Operation cancelled : unfinished()) {
            cancelled.error = SocketError.ECANCELED;
            callbacks.add(cancelled.callback());
        }
        callbacks.add(task(SOCKET, "close", () -> work.runLast(done)).inFlow(work.flow()));
        // The close phase takes the latest first.
        Collections.reverse(callbacks);
        callbacks.forEach(scope.agent()::pushClose);
    }

    @Override
    protected void abandon() {
        release(false);
    }

    @Override
    protected int readiness() {
        return endpoint != null ? endpoint.readiness() : Descriptors.WRITABLE | Descriptors.HUNG_UP;
    }

    @Override
    protected void visit(int ready) {
        events = ready;
        readsLeft = (ready & (Descriptors.READABLE | Descriptors.HUNG_UP)) != 0 ? MAX_READS_IN_ROW : 0;
    }

    @Override
    protected @Nullable Job nextCallback() {
        if (closed || events == 0) {
            return null;
        }
        Operation attempt = connecting;
        if (attempt != null) {
            return connected(attempt);
        }
        Endpoint open = endpoint;
        Job read = open != null && reading ? read(open) : null;
        readsLeft = read == null ? 0 : readsLeft;
        if (read != null || open == null || (events & (Descriptors.WRITABLE | Descriptors.HUNG_UP)) == 0) {
            return read;
        }
        flush(open);
        return finished.isEmpty() ? null : finished.remove().callback();
    }

    private Job connected(Operation attempt) {
        connecting = null;
        events = 0;
        descriptors.stop(this, Descriptors.WRITABLE);
        if (endpoint != null && endpoint.wasReset()) {
            attempt.error = endpoint.takeWriteError();
        }
        return attempt.callback();
    }

    private @Nullable Job read(Endpoint open) {
        if (readsLeft-- <= 0) {
            return null;
        } else if (!open.hasBytes()) {
            return open.hasEnded() ? end(open, open.takeReadError()) : null;
        }
        int room = reader.room();
        byte[] bytes = open.read(room);
        bytesRead += bytes.length;
        // A short read means that the rest, even the end, is for the next poll.
        readsLeft = bytes.length < room ? 0 : readsLeft;
        Job task = task(reader.kind(), "data", () -> deliver(bytes));
        return open.arrival().causing(task).at(site).inFlow(open.announceRead(task, work.flow()));
    }

    private void deliver(byte[] bytes) {
        Flow announced = scope.realm().flow();
        scope.meter().charge(Cost.SOCKET_READ);
        scope.meter().charge(Cost.KILOBYTE_COPIED, bytes.length / 1024);
        work.run(() -> {
            scope.realm().setFlow(announced);
            reader.received(bytes);
        });
    }

    private Job end(Endpoint open, @Nullable SocketError error) {
        setReading(false);
        Job task = task(SOCKET, error == null ? "end" : "error", () -> work.run(() -> reader.ended(error)));
        return open.arrival().causing(task).inFlow(work.flow()).at(site);
    }

    private void flush(Endpoint open) {
        for (Operation write = writes.peek(); write != null; write = writes.peek()) {
            write.error = open.takeWriteError();
            write.sent += write.error == null ? open.write(write.bytes, write.sent) : 0;
            if (write.error == null && write.sent < write.bytes.length) {
                return;
            }
            finished.add(writes.remove());
        }
        if (!finished.isEmpty()) {
            return;
        }
        descriptors.stop(this, Descriptors.WRITABLE);
        Operation last = shutdown;
        if (last != null) {
            shutdown = null;
            open.shutdown();
            finished.add(last);
        }
    }

    private List<Operation> unfinished() {
        if (connecting == null && writes.isEmpty() && shutdown == null) {
            return List.of();
        }
        return Stream.of(Stream.ofNullable(connecting), writes.stream(), Stream.ofNullable(shutdown))
                .flatMap(operations -> operations)
                .toList();
    }

    private void release(boolean resets) {
        if (!closed) {
            scope.osProcess().descriptorClosed();
        }
        closed = true;
        reading = false;
        hold.release();
        descriptors.close(this);
        if (endpoint != null) {
            endpoint.close(resets || endpoint.hasBytes());
        }
    }

    /** Other threads must first catch up, since they may hold the other end. */
    private void systemCall(Cost cost) {
        scope.meter().charge(cost);
        scope.agent().synchronize();
    }

    private Job task(JobKind kind, String label, Runnable body) {
        return scope.task(kind, () -> scope.runCallback(body)).labelled(label);
    }
}
