package dev.loopscope.node.stream;

import dev.loopscope.js.JsValue;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.events.Emitter;
import org.jspecify.annotations.Nullable;

/** Whether a readable stream flows by itself: {@code pause}, {@code resume}, and what its listeners do to that. */
final class Flowing {
    private final ReadSide side;

    /** Null until something consumes the stream. */
    @Nullable
    Boolean flowing;

    boolean hasDataListener;
    private boolean hasReadableListener;
    private boolean paused;
    boolean resumeScheduled;

    Flowing(ReadSide side) {
        this.side = side;
    }

    boolean isFlowing() {
        return Boolean.TRUE.equals(flowing);
    }

    void set(JsValue value) {
        flowing = value.isNullish() ? null : value.toBoolean();
    }

    boolean isPaused() {
        return paused || isStopped();
    }

    void resume() {
        if (side.life.destroyed) {
            return;
        }
        if (!isFlowing()) {
            flowing = !hasReadableListener;
            if (!resumeScheduled) {
                resumeScheduled = true;
                NodeScope.tick("resume", this::start);
            }
        }
        paused = false;
    }

    void pause() {
        if (side.life.destroyed) {
            return;
        }
        if (!isStopped()) {
            flowing = false;
            side.life.emit("pause");
        }
        paused = true;
    }

    void flow() {
        boolean more = true;
        while (more && isFlowing()) {
            more = !side.stream.invoke("read").isNull();
        }
    }

    void listenerAdded(String event) {
        if (event.equals("data")) {
            hasDataListener = true;
            hasReadableListener |= Emitter.count(side.stream, "readable") > 0;
            if (!isStopped()) {
                side.stream.invoke("resume");
            }
        } else if (event.equals("readable") && !side.endEmitted && !hasReadableListener) {
            hasReadableListener = true;
            flowing = false;
            side.needReadable = true;
            side.readableAnnounced = false;
            if (side.length > 0) {
                side.announceSoon();
            } else if (!side.reading) {
                NodeScope.tick("read", () -> side.stream.invoke("read", 0));
            }
        }
    }

    void listenerRemoved(String event) {
        if (event.equals("readable")) {
            NodeScope.tick("readable", this::reconsider);
        } else if (event.equals("data")) {
            hasDataListener = Emitter.count(side.stream, "data") > 0;
        }
    }

    private boolean isStopped() {
        return Boolean.FALSE.equals(flowing);
    }

    private void start() {
        if (!side.reading) {
            side.stream.invoke("read", 0);
        }
        resumeScheduled = false;
        side.life.emit("resume");
        flow();
        if (isFlowing() && !side.reading) {
            side.stream.invoke("read", 0);
        }
    }

    private void reconsider() {
        hasReadableListener = Emitter.count(side.stream, "readable") > 0;
        if (resumeScheduled && !paused) {
            flowing = true;
        } else if (hasDataListener) {
            side.stream.invoke("resume");
        } else if (!hasReadableListener) {
            flowing = null;
        }
    }
}
