package dev.loopscope.node.stream;

import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One {@code source.pipe(destination)}. The source stops until every destination that is full has drained. */
final class Pipe {
    final JsValue destination;
    boolean awaitsDrain;
    private final ReadSide source;
    private final List<Runnable> stops = new ArrayList<>();
    private boolean watchesDrain;
    private boolean connected = true;

    private Pipe(ReadSide source, JsValue destination) {
        this.source = source;
        this.destination = destination;
    }

    static JsValue connect(ReadSide source, JsValue destination, boolean ends) {
        if (!destination.get("on").isCallable()) {
            throw JsError.typeError("dest.on is not a function");
        }
        new Pipe(source, destination)
                .listen(ends && !destination.get("_isStdio").toBoolean());
        return destination;
    }

    /** With no destination, it undoes them all. */
    static void disconnect(ReadSide source, JsValue destination) {
        List<Pipe> leaving = source.pipes.stream()
                .filter(pipe -> !destination.toBoolean() || pipe.destination.equals(destination))
                .limit(destination.toBoolean() ? 1 : Long.MAX_VALUE)
                .toList();
        if (source.pipes.removeAll(leaving) && source.pipes.isEmpty()) {
            source.stream.invoke("pause");
        }
        for (Pipe pipe : leaving) {
            pipe.connected = false;
            pipe.stops.forEach(Runnable::run);
            if (pipe.awaitsDrain) {
                pipe.drained();
            }
            Emitter.emit(pipe.destination, "unpipe", source.stream, Map.of("hasUnpiped", true));
        }
    }

    private void listen(boolean ends) {
        source.pipes.add(this);
        Runnable atEnd = ends ? () -> destination.invoke("end") : this::unpipe;
        if (source.endEmitted) {
            NodeScope.tick("end", atEnd);
        } else {
            stops.add(Emitter.once(source.stream, "end", call -> atEnd.run()));
        }
        stops.add(Emitter.on(source.stream, "data", call -> forward(call.arg(0))));
        stops.add(Emitter.listen(destination, "prependListener", "error", call -> failed(call.arg(0))));
        stops.add(Emitter.once(destination, "close", call -> unpipe()));
        stops.add(Emitter.once(destination, "finish", call -> unpipe()));
        Emitter.emit(destination, "pipe", source.stream);
        if (destination.get("writableNeedDrain").toBoolean()) {
            waitForDrain();
        } else if (!source.mode.isFlowing()) {
            source.stream.invoke("resume");
        }
    }

    private void forward(JsValue chunk) {
        Async.attempt(
                () -> {
                    if (Check.isFalse(destination.invoke("write", chunk)) && connected) {
                        waitForDrain();
                    }
                },
                error -> destination.invoke("destroy", error));
    }

    private void waitForDrain() {
        awaitsDrain = true;
        source.stream.invoke("pause");
        if (!watchesDrain) {
            watchesDrain = true;
            stops.add(Emitter.on(destination, "drain", call -> drained()));
        }
    }

    private void drained() {
        awaitsDrain = false;
        if (source.mode.hasDataListener && source.pipes.stream().noneMatch(pipe -> pipe.awaitsDrain)) {
            source.stream.invoke("resume");
        }
    }

    /** The pipe's own listener must not count as handling the error. */
    private void failed(JsValue error) {
        unpipe();
        if (Emitter.count(destination, "error") == 0) {
            StreamLifecycle life = StreamLifecycle.OF_STREAM.find(destination);
            if (life != null && !life.errorEmitted) {
                life.fail(error);
            } else {
                Emitter.emit(destination, "error", error);
            }
        }
    }

    private void unpipe() {
        source.stream.invoke("unpipe", destination);
    }
}
