package dev.loopscope.node.stream;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.buffer.Encoding;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.buffer.StringDecoder;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The buffer and the read loop of a readable stream. {@link Flowing} decides when that loop runs by itself.
 *
 * <p>The consumer pulls. {@link #read} asks the source for more while the buffer is below its high-water mark, and
 * {@code reading} holds off a second request until the source pushes. A push from inside {@code _read} is buffered and
 * announced in a tick; a later one goes straight to a flowing consumer. Programs see the order of those ticks, so each
 * is queued where Node queues it.
 */
final class ReadSide extends Side {
    /** As a size: whatever there is. */
    static final long ANY = Long.MIN_VALUE;

    private static final long MAX_READ = 1 << 30;
    private static final HostClass<ReadSide> CLASS =
            HostClass.of("ReadableState", ReadSide.class, null, members -> members.with(Side::declare)
                    .getter("buffer", side -> List.copyOf(side.buffer))
                    .getter("pipes", side -> side.pipes.stream()
                            .map(pipe -> pipe.destination)
                            .toList())
                    .property("flowing", side -> side.mode.flowing, (side, value) -> side.mode.set(value))
                    .property(
                            "readingMore",
                            side -> side.readingAhead,
                            (side, value) -> side.readingAhead = value.toBoolean())
                    .getter("resumeScheduled", side -> side.mode.resumeScheduled)
                    .getter("dataEmitted", side -> side.dataEmitted)
                    .getter(
                            "encoding",
                            side -> side.decoder == null
                                    ? null
                                    : side.decoder.encoding().label())
                    .getter("pipesCount", side -> side.pipes.size())
                    .getter("emittedReadable", side -> side.readableAnnounced)
                    .property(
                            "needReadable",
                            side -> side.needReadable,
                            (side, value) -> side.needReadable = value.toBoolean())
                    .property("reading", side -> side.reading, (side, value) -> side.reading = value.toBoolean())
                    .property("ended", side -> side.ended, (side, value) -> side.ended = value.toBoolean())
                    .property(
                            "endEmitted",
                            side -> side.endEmitted,
                            (side, value) -> side.endEmitted = value.toBoolean()));

    final Flowing mode = new Flowing(this);
    final List<Pipe> pipes = new ArrayList<>(1);
    final ArrayDeque<JsValue> buffer = new ArrayDeque<>();

    @Nullable
    StringDecoder decoder;

    boolean reading;
    boolean ended;
    boolean endEmitted;
    boolean dataEmitted;
    boolean needReadable;
    boolean readableAnnounced;
    private boolean readingAhead;

    ReadSide(StreamLifecycle life, JsValue options, boolean duplex) {
        super(life, options, "readable", duplex);
        ended = !enabled;
        endEmitted = !enabled;
        if (options.get("encoding").toBoolean()) {
            setEncoding(options.get("encoding"));
        }
    }

    static ReadSide of(JsValue stream) {
        return present(StreamLifecycle.OF_STREAM.of(stream).reader);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    boolean isReadable() {
        return enabled && !life.destroyed && !life.errorEmitted && !endEmitted;
    }

    /** {@code push}, or with {@code front} {@code unshift}. Returns whether it wants more. */
    boolean add(JsValue given, JsValue encoding, boolean front) {
        if (given.isNull()) {
            reading = false;
            end();
            return false;
        }
        if (!objectMode && !given.isUndefined() && !given.isString() && !Buffers.isView(given)) {
            life.fail(JsError.valueOf(NodeBuffer.wrongData("chunk", given)));
            return false;
        }
        JsValue chunk = objectMode || given.isUndefined()
                ? given
                : toChunk(given, encoding.toBoolean() ? encoding : defaultEncoding);
        boolean empty = sizeOf(chunk) == 0;
        if (!empty && (front ? endEmitted : ended)) {
            life.fail(
                    front
                            ? NodeErrors.error("ERR_STREAM_UNSHIFT_AFTER_END_EVENT", "stream.unshift() after end event")
                            : NodeErrors.error("ERR_STREAM_PUSH_AFTER_EOF", "stream.push() after EOF"));
            return false;
        } else if (!empty && life.isBroken()) {
            return false;
        }
        reading &= front;
        chunk = decoder == null || empty ? chunk : JsValue.of(decoder.write(chunk));
        if (sizeOf(chunk) > 0) {
            accept(chunk, front);
        }
        readAheadSoon();
        return !ended && hasRoom();
    }

    void setEncoding(JsValue encoding) {
        StringDecoder next = new StringDecoder(Encoding.of(encoding));
        decoder = next;
        String text = buffer.stream().map(next::write).collect(Collectors.joining());
        buffer.clear();
        length = text.length();
        if (length > 0) {
            buffer.add(JsValue.of(text));
        }
    }

    JsValue read(long asked) {
        Realm.current().meter().chargeStep(Cost.STREAM_STEP);
        if (asked > MAX_READ) {
            throw NodeErrors.outOfRange("size", "<= 1GiB", JsValue.of(asked));
        } else if (asked > highWaterMark) {
            highWaterMark = Long.highestOneBit(asked * 2 - 1);
        }
        readableAnnounced &= asked == 0;
        if (asked == 0 && needReadable && (ended || !hasRoom()) && !(ended && length == 0)) {
            announceSoon();
            return JsValue.NULL;
        }
        long size = available(asked);
        if (size == 0 && ended) {
            if (length == 0) {
                emitEndSoon();
            }
            return JsValue.NULL;
        }
        boolean wantsMore = needReadable || length == 0 || length - size < highWaterMark;
        if (wantsMore && !reading && !ended && !life.isBroken() && life.constructed) {
            askSource();
            size = reading ? size : available(asked);
        }
        return handOut(size, asked);
    }

    void announceSoon() {
        needReadable = false;
        if (!readableAnnounced) {
            readableAnnounced = true;
            NodeScope.tick("readable", this::announce);
        }
    }

    /** Fills the buffer up to its mark, so that data is ready before it is asked for. */
    void readAheadSoon() {
        if (readingAhead || reading || !life.constructed) {
            return;
        }
        readingAhead = true;
        NodeScope.tick("read", () -> {
            long before = -1;
            while (length != before
                    && !reading
                    && !ended
                    && (length < highWaterMark || (mode.isFlowing() && length == 0))) {
                before = length;
                stream.invoke("read", 0);
            }
            readingAhead = false;
        });
    }

    private JsValue toChunk(JsValue given, JsValue encoding) {
        boolean alreadyText = given.isString() && decoder != null && decoder.encoding() == Encoding.of(encoding);
        return alreadyText ? given : NodeBuffer.coerce(given, encoding, "chunk");
    }

    private void accept(JsValue chunk, boolean front) {
        if (mode.isFlowing() && mode.hasDataListener && !sync && length == 0) {
            emitData(chunk);
            return;
        }
        grow(sizeOf(chunk));
        if (front) {
            buffer.addFirst(chunk);
        } else {
            buffer.addLast(chunk);
        }
        if (needReadable) {
            announceSoon();
        }
    }

    private void askSource() {
        reading = true;
        sync = true;
        needReadable |= length == 0;
        Async.attempt(() -> stream.invoke("_read", highWaterMark), life::fail);
        sync = false;
    }

    private long available(long asked) {
        if ((asked <= 0 && asked != ANY) || (length == 0 && ended)) {
            return 0;
        } else if (objectMode) {
            return 1;
        } else if (asked == ANY) {
            return mode.isFlowing() && length > 0 ? sizeOf(buffer.element()) : length;
        }
        return asked <= length ? asked : ended ? length : 0;
    }

    private JsValue handOut(long size, long asked) {
        boolean found = size > 0 && !buffer.isEmpty();
        JsValue chunk = found ? take(size) : JsValue.NULL;
        length -= found ? size : 0;
        needReadable |= (!found && length <= highWaterMark) || (length == 0 && !ended);
        if (length == 0 && ended && asked != (found ? size : 0)) {
            emitEndSoon();
        }
        if (found && !life.errorEmitted && !life.closeEmitted) {
            emitData(chunk);
        }
        return chunk;
    }

    private JsValue take(long size) {
        List<JsValue> parts = new ArrayList<>(1);
        for (long left = size; left > 0 && !buffer.isEmpty(); ) {
            JsValue first = buffer.remove();
            if (sizeOf(first) > left) {
                buffer.addFirst(first.invoke("slice", left));
                first = first.invoke("slice", 0, left);
            }
            left -= sizeOf(first);
            parts.add(first);
        }
        if (parts.size() == 1) {
            return parts.get(0);
        }
        return decoder != null
                ? JsValue.of(parts.stream().map(JsValue::toText).collect(Collectors.joining()))
                : NodeBuffer.of(
                        NodeBuffer.join(parts.stream().map(Buffers::bytes).toList()));
    }

    private void emitData(JsValue chunk) {
        pipes.forEach(pipe -> pipe.awaitsDrain = false);
        dataEmitted = true;
        life.emit("data", chunk);
    }

    private void end() {
        if (ended) {
            return;
        }
        JsValue rest = JsValue.of(decoder == null ? "" : decoder.end());
        if (rest.toBoolean()) {
            buffer.add(rest);
            length += sizeOf(rest);
        }
        ended = true;
        if (sync) {
            announceSoon();
        } else {
            needReadable = false;
            readableAnnounced = true;
            announce();
        }
    }

    private void announce() {
        if (!life.isBroken() && (length > 0 || ended)) {
            life.emit("readable");
            readableAnnounced = false;
        }
        needReadable |= !mode.isFlowing() && !ended && length <= highWaterMark;
        mode.flow();
    }

    private void emitEndSoon() {
        if (!endEmitted) {
            NodeScope.tick("end", this::emitEnd);
        }
    }

    private void emitEnd() {
        if (life.hasFailed() || life.closeEmitted || endEmitted || length > 0) {
            return;
        }
        endEmitted = true;
        life.emit("end");
        WriteSide writer = life.writer;
        if (writer != null && writer.isWritable() && Check.isFalse(stream.get("allowHalfOpen"))) {
            NodeScope.tick("end", () -> {
                if (writer.isWritable()) {
                    stream.invoke("end");
                }
            });
        } else {
            life.destroyIfDone();
        }
    }
}
