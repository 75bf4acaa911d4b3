package dev.loopscope.node.stream;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.AbortSignal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** {@code stream.pipeline}: joins streams, iterables and functions, and destroys them all if one fails. */
final class Pipeline {
    private final BiConsumer<JsValue, JsValue> callback;
    private final ArrayDeque<Consumer<JsValue>> destroyers = new ArrayDeque<>();
    private final AbortSignal signal = new AbortSignal(NodeScope.current());
    private final List<Runnable> lastStreamStops = new ArrayList<>();
    private Runnable stopListening = () -> {};
    private JsValue error = JsValue.UNDEFINED;
    private JsValue value = JsValue.UNDEFINED;
    private int unfinished;
    private boolean told;

    /** The callback gets the error or undefined, and what a last function gave. */
    Pipeline(BiConsumer<JsValue, JsValue> callback) {
        this.callback = callback;
    }

    JsValue run(List<JsValue> given, JsValue options) {
        List<JsValue> stages =
                given.size() == 1 && given.get(0).isArray() ? OrdinaryObjects.elements(given.get(0)) : given;
        if (stages.size() < 2) {
            throw NodeErrors.raise(
                    NodeErrors.typeError("ERR_MISSING_ARGS", "The \"streams\" argument must be specified"));
        }
        AbortSignal outer = Check.signal(options);
        stopListening = Async.onAbort(outer, cause -> settle(cause, false));
        JsValue upstream = JsValue.UNDEFINED;
        for (int i = 0; i < stages.size(); i++) {
            JsValue stage = stages.get(i);
            boolean last = i == stages.size() - 1;
            boolean ends = !last || !Check.isFalse(options.get("end"));
            if (isStream(stage)) {
                if (!last && stages.get(i + 1).get("destroyed").toBoolean()) {
                    throw NodeErrors.raise(NodeErrors.error(
                            "ERR_STREAM_UNABLE_TO_PIPE", "Cannot pipe to a closed or destroyed stream"));
                }
                guard(stage, i > 0, last, ends);
            }
            upstream = i == 0 ? open(stage) : join(upstream, stage, last, ends);
        }
        if (outer != null && outer.isAborted()) {
            NodeScope.tick("pipeline", () -> settle(NodeErrors.aborted(outer.reason()), false));
        }
        return upstream;
    }

    static boolean isStream(JsValue value) {
        return StreamLifecycle.OF_STREAM.find(value) != null || LegacyFinished.isStream(value);
    }

    private JsValue open(JsValue source) {
        return source.isCallable() ? source.call(JsValue.UNDEFINED, Map.of("signal", signal)) : source;
    }

    private JsValue join(JsValue upstream, JsValue stage, boolean last, boolean ends) {
        if (stage.isCallable()) {
            JsValue result = stage.call(JsValue.UNDEFINED, upstream, Map.of("signal", signal));
            return last ? drain(result, ends) : result;
        } else if (!isStream(stage)) {
            Finished.refuseWebStream(stage);
            Finished.refuseWebStream(stage.get("writable"));
            if (stage.get("on").isCallable()) {
                throw NodeErrors.unsupported("a hash in a pipeline");
            }
            throw NodeErrors.invalidType("body", "of type function or an instance of Stream", stage);
        } else if (isStream(upstream)) {
            pipe(upstream, stage, last, ends);
        } else {
            unfinished++;
            Pump.start(upstream, stage, ends, this::finish);
        }
        return stage;
    }

    /** What a last function returns goes into a stream, which is what {@code pipeline} then returns. */
    private JsValue drain(JsValue result, boolean ends) {
        JsValue sink = Realm.current().get(Transforms.PASS_THROUGH).construct(Map.of("objectMode", true));
        unfinished++;
        if (result.get("then").isCallable()) {
            JsValue fulfilled = Api.callback(call -> {
                value = call.arg(0);
                sink.invoke("end", value.isCallable() ? JsValue.UNDEFINED : value);
                NodeScope.tick("pipeline", () -> finish(JsValue.UNDEFINED));
            });
            result.invoke("then", fulfilled, Api.callback(call -> {
                sink.invoke("destroy", call.arg(0));
                NodeScope.tick("pipeline", () -> finish(call.arg(0)));
            }));
        } else {
            Pump.start(result, sink, ends, this::finish);
        }
        lastStreamStops.add(destroyOnFailure(sink, false, true));
        return sink;
    }

    private void guard(JsValue stream, boolean writes, boolean last, boolean ends) {
        if (ends) {
            stopIfReadOn(stream, last, destroyOnFailure(stream, !last, writes));
        }
        stopIfReadOn(stream, last, Emitter.on(stream, "error", call -> {
            if (!isConsequence(call.arg(0))) {
                settle(call.arg(0), false);
            }
        }));
    }

    /** A last stream that can be read lives on after the pipeline, and must not keep its listeners. */
    private void stopIfReadOn(JsValue stream, boolean last, Runnable stop) {
        if (last && stream.get("readable").toBoolean()) {
            lastStreamStops.add(stop);
        }
    }

    private Runnable destroyOnFailure(JsValue stream, boolean reads, boolean writes) {
        boolean[] done = {false};
        Emitter.on(stream, "close", call -> done[0] = true);
        destroyers.add(cause -> {
            if (!done[0]) {
                StreamLifecycle.abandon(stream, cause.toBoolean() ? cause : StreamErrors.afterDestroy("pipe"));
            }
        });
        return Finished.watch(stream, reads, writes, cause -> done[0] = !cause.toBoolean());
    }

    private void pipe(JsValue source, JsValue destination, boolean last, boolean ends) {
        unfinished += 2;
        boolean[] ended = {false};
        Emitter.on(destination, "close", call -> {
            if (!ended[0]) {
                settle(Finished.premature(), false);
            }
        });
        source.invoke("pipe", destination, Map.of("end", false));
        Runnable end = () -> {
            ended[0] = true;
            destination.invoke("end");
        };
        if (!ends) {
            finish(JsValue.UNDEFINED);
        } else if (source.get("readableEnded").toBoolean()) {
            NodeScope.tick("end", end);
        } else {
            Emitter.once(source, "end", call -> end.run());
        }
        Finished.watch(source, true, false, this::finish);
        stopIfReadOn(destination, last, Finished.watch(destination, false, true, this::finish));
    }

    private void finish(JsValue cause) {
        settle(cause, --unfinished == 0);
    }

    private void settle(JsValue cause, boolean isLast) {
        if (cause.toBoolean() && (!error.toBoolean() || isConsequence(error))) {
            error = cause;
        }
        if (!error.toBoolean() && !isLast) {
            return;
        }
        while (!destroyers.isEmpty()) {
            destroyers.remove().accept(error);
        }
        stopListening.run();
        signal.abort(JsValue.UNDEFINED);
        if (isLast && !told) {
            told = true;
            JsValue outcome = error;
            if (!outcome.toBoolean()) {
                lastStreamStops.forEach(Runnable::run);
            }
            NodeScope.tick("pipeline", () -> callback.accept(outcome, value));
        }
    }

    /** Such an error only follows from another, which is the one worth reporting. */
    private static boolean isConsequence(JsValue error) {
        return error.get("code").equals(JsValue.of(Finished.PREMATURE))
                || error.get("name").equals(JsValue.of("AbortError"));
    }
}
