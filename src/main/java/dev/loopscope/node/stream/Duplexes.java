package dev.loopscope.node.stream;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Generator;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.AbortSignal;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** {@code Duplex.from}. A function gets what is written as an async iterable, and what it yields is read. */
final class Duplexes {
    private Duplexes() {}

    static JsValue from(JsValue body) {
        Realm realm = Realm.current();
        if (body.isCallable()) {
            return around(body);
        } else if (OrdinaryObjects.inherits(body, realm.get(Streams.DUPLEX))) {
            return body;
        } else if (Pipeline.isStream(body) || Finished.isWebStream(body) || !Pull.isIterable(body)) {
            throw NodeErrors.unsupported("Duplex.from of anything but a function, an iterable or a duplex");
        }
        return IterableSource.open(realm.get(Streams.DUPLEX), body, JsValue.of(Map.of("writable", false)));
    }

    private static JsValue around(JsValue function) {
        JsValue type = Realm.current().get(Streams.DUPLEX);
        Inbox inbox = new Inbox();
        JsValue result = function.call(JsValue.UNDEFINED, inbox.toJs(), Map.of("signal", inbox.signal));
        Api options = Api.object()
                .value("objectMode", true)
                .action("write", call -> inbox.put(call.arg(0), call.arg(2)))
                .action("final", call -> inbox.put(null, call.arg(0)))
                .action("destroy", call -> {
                    inbox.abort(call.arg(0));
                    Api.tryCall(call.arg(1), call.arg(0));
                });
        if (OrdinaryObjects.inherits(result, type)) {
            return result;
        } else if (Pull.isIterable(result)) {
            return IterableSource.open(type, result, options.done());
        } else if (!result.get("then").isCallable()) {
            throw NodeErrors.invalidReturn("Iterable, AsyncIterable or AsyncFunction", result);
        }
        JsValue sink = type.construct(options.value("readable", false).done());
        JsValue done = result.invoke(
                "then",
                Api.callback(Duplexes::expectNothing),
                Api.callback(call -> StreamLifecycle.abandon(sink, call.arg(0))));
        return Api.on(sink)
                .action("_final", call -> {
                    Consumer<JsValue> report = error -> NodeScope.tick("final", () -> Api.tryCall(call.arg(0), error));
                    inbox.put(
                            null,
                            Api.callback(unused -> Async.await(done, nothing -> report.accept(JsValue.NULL), report)));
                })
                .done();
    }

    private static void expectNothing(Call call) {
        if (!call.arg(0).isNullish()) {
            throw NodeErrors.invalidReturn("nully", call.arg(0));
        }
    }

    /** Holds one write at a time. Its callback runs once the function has taken the chunk. */
    private static final class Inbox extends Generator {
        final AbortSignal signal = new AbortSignal(NodeScope.current());
        private Deferred arrival = Realm.current().newDeferred();
        private boolean full;
        private @Nullable JsValue chunk;
        private JsValue callback = JsValue.UNDEFINED;

        /** No chunk means the end. */
        void put(@Nullable JsValue written, JsValue whenTaken) {
            full = true;
            chunk = written;
            callback = whenTaken;
            arrival.resolve(JsValue.UNDEFINED);
        }

        void abort(JsValue error) {
            signal.abort(error);
            if (!full) {
                put(null, JsValue.UNDEFINED);
            }
        }

        @Override
        protected void resume() {
            await(arrival.promise(), unused -> {
                JsValue taken = callback;
                NodeScope.tick("write", () -> Api.tryCall(taken));
                if (chunk == null) {
                    finish();
                } else if (signal.isAborted()) {
                    fail(NodeErrors.aborted(signal.reason()));
                } else {
                    full = false;
                    arrival = Realm.current().newDeferred();
                    give(chunk);
                }
            });
        }

        @Override
        protected void cleanUp(JsValue error) {
            chunk = null;
        }
    }
}
