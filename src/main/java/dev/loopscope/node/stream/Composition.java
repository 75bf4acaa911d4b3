package dev.loopscope.node.stream;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import java.util.ArrayList;
import java.util.List;

/** {@code stream.compose}: a pipeline behind one duplex, which writes to its first stage and reads from its last. */
final class Composition {
    private final JsValue head;
    private final JsValue tail;
    private final JsValue duplex;
    private JsValue whenDrained = JsValue.UNDEFINED;
    private JsValue whenFinished = JsValue.UNDEFINED;
    private JsValue whenClosed = JsValue.UNDEFINED;
    private boolean starved;
    private boolean over;

    private Composition(List<JsValue> stages) {
        head = stages.get(0);
        tail = new Pipeline((error, value) -> ended(error)).run(stages, JsValue.UNDEFINED);
        boolean writes = head.get("writable").toBoolean();
        boolean reads = tail.get("readable").toBoolean();
        duplex = Realm.current()
                .get(Streams.DUPLEX)
                .construct(Api.object()
                        .value("writable", writes)
                        .value("readable", reads)
                        .value("writableObjectMode", head.get("writableObjectMode"))
                        .value("readableObjectMode", tail.get("readableObjectMode"))
                        .action("write", this::write)
                        .action("final", call -> {
                            head.invoke("end");
                            whenFinished = call.arg(0);
                        })
                        .action("read", call -> read())
                        .action("destroy", call -> destroy(call.arg(0), call.arg(1)))
                        .done());
        if (writes) {
            Emitter.on(head, "drain", call -> {
                JsValue waiting = whenDrained;
                whenDrained = JsValue.UNDEFINED;
                Api.tryCall(waiting);
            });
            Finished.watch(tail, error -> Api.tryCall(whenFinished));
        }
        if (reads) {
            Emitter.on(tail, "readable", call -> {
                if (starved) {
                    read();
                }
            });
            Emitter.on(tail, "end", call -> duplex.invoke("push", JsValue.NULL));
        }
    }

    static JsValue of(List<JsValue> given) {
        if (given.isEmpty()) {
            throw NodeErrors.raise(
                    NodeErrors.typeError("ERR_MISSING_ARGS", "The \"streams\" argument must be specified"));
        } else if (given.size() == 1) {
            return Duplexes.from(given.get(0));
        }
        List<JsValue> stages = new ArrayList<>(given);
        int last = stages.size() - 1;
        for (int i = 0; i <= last; i++) {
            Finished.refuseWebStream(given.get(i));
            JsValue stage =
                    given.get(i).isCallable() && (i == 0 || i == last) ? Duplexes.from(given.get(i)) : given.get(i);
            stages.set(i, stage);
            for (String side : List.of("readable", "writable")) {
                boolean needed = side.equals("readable") ? i < last : i > 0;
                if (needed && Pipeline.isStream(stage) && !stage.get(side).toBoolean()) {
                    throw NodeErrors.invalidValue("streams[" + i + "]", given.get(i), "must be " + side);
                }
            }
        }
        return new Composition(stages).duplex;
    }

    private void write(Call call) {
        if (head.invoke("write", call.arg(0), call.arg(1)).toBoolean()) {
            Api.tryCall(call.arg(2));
        } else {
            whenDrained = call.arg(2);
        }
    }

    private void read() {
        starved = false;
        JsValue chunk = tail.invoke("read");
        while (!chunk.isNull() && duplex.invoke("push", chunk).toBoolean()) {
            chunk = tail.invoke("read");
        }
        starved |= chunk.isNull();
    }

    private void ended(JsValue error) {
        over = true;
        if (whenClosed.isCallable()) {
            Api.tryCall(whenClosed, error);
        } else if (error.toBoolean() || !(ReadSide.of(duplex).enabled || WriteSide.of(duplex).enabled)) {
            duplex.invoke("destroy", error);
        }
    }

    /** It has closed only once the pipeline has. */
    private void destroy(JsValue given, JsValue callback) {
        JsValue error = given.toBoolean() || over ? given : NodeErrors.aborted(JsValue.UNDEFINED);
        starved = false;
        whenDrained = JsValue.UNDEFINED;
        whenFinished = JsValue.UNDEFINED;
        StreamLifecycle.abandon(tail, error);
        if (over) {
            Api.tryCall(callback, error);
        } else {
            whenClosed = callback;
        }
    }
}
