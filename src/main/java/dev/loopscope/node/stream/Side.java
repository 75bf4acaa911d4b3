package dev.loopscope.node.stream;

import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import org.jspecify.annotations.Nullable;

/** The reading or the writing half of a stream. Script sees it as {@code _readableState} or {@code _writableState}. */
abstract class Side extends HostObject {
    /** The default high-water marks: in bytes, then in objects. */
    static final RealmLocal<long[]> DEFAULT_MARKS = new RealmLocal<>(realm -> new long[] {64 * 1024, 16});

    final StreamLifecycle life;
    final JsValue stream;
    boolean objectMode;

    /** False for the half of a duplex that its options left out. */
    boolean enabled;

    long highWaterMark;
    long length;
    JsValue defaultEncoding;

    /** True while the user's hook is on the stack, when events must wait for a tick. */
    boolean sync = true;

    private int addedWhileFull;
    private long sizeWhileFull;

    Side(StreamLifecycle life, JsValue options, String half, boolean duplex) {
        this.life = life;
        this.stream = life.stream;
        this.objectMode = options.get("objectMode").toBoolean()
                || (duplex && options.get(half + "ObjectMode").toBoolean());
        this.enabled = !duplex || !Check.isFalse(options.get(half));
        this.defaultEncoding =
                options.get("defaultEncoding").isString() ? options.get("defaultEncoding") : JsValue.of("utf8");
        String name = duplex && options.get("highWaterMark").isNullish() ? half + "HighWaterMark" : "highWaterMark";
        JsValue mark = options.get(name);
        if (!mark.isNullish() && !(mark.isNumber() && mark.toNumber() >= 0 && mark.toNumber() % 1 == 0)) {
            throw NodeErrors.invalidValue("options." + name, mark, "is invalid");
        }
        this.highWaterMark =
                mark.isNullish() ? Realm.current().get(DEFAULT_MARKS)[objectMode ? 1 : 0] : (long) mark.toNumber();
    }

    static <T extends Side> void declare(Members<T> members) {
        // Libraries write some of these, as they did before streams had options for them.
        members.property(
                        "highWaterMark",
                        side -> side.highWaterMark,
                        (side, value) -> side.highWaterMark = (long) value.toNumber())
                .getter("length", side -> side.length)
                .property("objectMode", side -> side.objectMode, (side, value) -> side.objectMode = value.toBoolean())
                .property("sync", side -> side.sync, (side, value) -> side.sync = value.toBoolean())
                .getter("defaultEncoding", side -> side.defaultEncoding)
                .getter("constructed", side -> side.life.constructed)
                .property(
                        "autoDestroy",
                        side -> side.life.autoDestroy,
                        (side, value) -> side.life.autoDestroy = value.toBoolean())
                .getter("emitClose", side -> side.life.emitClose)
                .property(
                        "destroyed",
                        side -> side.life.destroyed,
                        (side, value) -> side.life.destroyed = value.toBoolean())
                .getter("closed", side -> side.life.closed)
                .getter("closeEmitted", side -> side.life.closeEmitted)
                .getter("errored", side -> side.life.error)
                .property(
                        "errorEmitted",
                        side -> side.life.errorEmitted,
                        (side, value) -> side.life.errorEmitted = value.toBoolean());
    }

    static <T extends Side> T present(@Nullable T side) {
        if (side == null) {
            throw JsError.typeError("Illegal invocation");
        }
        return side;
    }

    final long sizeOf(JsValue chunk) {
        return objectMode ? 1 : chunk.get("length").toUint32();
    }

    /** Counts a chunk into the buffer's length. */
    final void grow(long size) {
        addedWhileFull = hasRoom() ? 0 : addedWhileFull + 1;
        sizeWhileFull = hasRoom() ? 0 : sizeWhileFull + size;
        length += size;
        Overfilled.check(this, addedWhileFull, Math.min(length, sizeWhileFull));
    }

    final boolean hasRoom() {
        return length < highWaterMark || length == 0;
    }
}
