package dev.loopscope.node.stream;

import dev.loopscope.js.JsValue;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Generator;
import dev.loopscope.node.support.Wakeup;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code for await} over a readable stream. */
final class ChunkIterator extends Generator {
    private final JsValue stream;
    private final boolean destroysOnReturn;
    private final List<Runnable> stops = new ArrayList<>(2);
    private final Wakeup wakeup = new Wakeup();

    /** Null while the stream is open; undefined once it has ended well. */
    private @Nullable JsValue outcome;

    ChunkIterator(JsValue stream, boolean destroysOnReturn) {
        this.stream = stream;
        this.destroysOnReturn = destroysOnReturn;
    }

    @Override
    protected void resume() {
        if (stops.isEmpty()) {
            stops.add(Emitter.on(stream, "readable", call -> wakeup.wake()));
            stops.add(Finished.watch(stream, true, false, error -> {
                outcome = error;
                wakeup.wake();
            }));
        }
        JsValue chunk = stream.get("destroyed").toBoolean() ? JsValue.NULL : stream.invoke("read");
        if (!chunk.isNull()) {
            give(chunk);
        } else if (outcome == null) {
            await(wakeup.next(), unused -> resume());
        } else if (outcome.toBoolean()) {
            fail(outcome);
        } else {
            finish();
        }
    }

    @Override
    protected void cleanUp(JsValue error) {
        boolean leftEarly = outcome == null && !error.toBoolean();
        if ((error.toBoolean() || destroysOnReturn)
                && (leftEarly || StreamLifecycle.OF_STREAM.of(stream).autoDestroy)) {
            StreamLifecycle.abandon(stream, JsValue.NULL);
        } else {
            stops.forEach(Runnable::run);
        }
    }
}
