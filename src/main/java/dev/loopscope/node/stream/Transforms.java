package dev.loopscope.node.stream;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;

/** {@code Transform}: a duplex that holds back a write's callback while its reading side is full. */
final class Transforms {
    static final RealmLocal<JsValue> TRANSFORM = new RealmLocal<>(Transforms::transform);
    static final RealmLocal<JsValue> PASS_THROUGH = new RealmLocal<>(realm -> {
        JsValue type = Streams.type("PassThrough", realm.get(TRANSFORM), Transforms::init);
        Api.prototypeOf(type).action("_transform", call -> Api.tryCall(call.arg(2), JsValue.NULL, call.arg(0)));
        return type;
    });

    private static final OrdinaryObjects.Slot<JsValue> HELD = new OrdinaryObjects.Slot<>(JsValue.class);

    private Transforms() {}

    private static JsValue transform(Realm realm) {
        JsValue type = Streams.type("Transform", realm.get(Streams.DUPLEX), Transforms::init);
        Api.prototypeOf(type)
                .action("_final", call -> flush(call.self(), call.arg(0)))
                .action("_transform", call -> {
                    throw StreamErrors.notImplemented("_transform");
                })
                .action("_write", call -> write(call.self(), call.arg(0), call.arg(1), call.arg(2)))
                .action("_read", call -> {
                    JsValue held = HELD.of(call.self());
                    HELD.put(call.self(), JsValue.UNDEFINED);
                    Api.tryCall(held);
                });
        return type;
    }

    private static void init(JsValue self, JsValue options) {
        Streams.initDuplex(self, options);
        ReadSide.of(self).sync = false;
        HELD.put(self, JsValue.UNDEFINED);
        StreamLifecycle.adopt(self, options, "transform", "flush");
        Emitter.on(self, "prefinish", call -> {
            if (!self.get("_final")
                    .equals(call.realm().get(TRANSFORM).get("prototype").get("_final"))) {
                flush(self, JsValue.UNDEFINED);
            }
        });
    }

    private static void write(JsValue self, JsValue chunk, JsValue encoding, JsValue callback) {
        ReadSide reader = ReadSide.of(self);
        long before = reader.length;
        self.invoke("_transform", chunk, encoding, Api.callback(call -> {
            if (call.arg(0).toBoolean()) {
                Api.tryCall(callback, call.arg(0));
                return;
            }
            pushIfGiven(self, call.arg(1));
            if (reader.ended) {
                NodeScope.tick("transform", () -> Api.tryCall(callback));
            } else if (WriteSide.of(self).ended || reader.length == before || reader.length < reader.highWaterMark) {
                Api.tryCall(callback);
            } else {
                HELD.put(self, callback);
            }
        }));
    }

    private static void flush(JsValue self, JsValue callback) {
        JsValue done = Api.callback(call -> {
            if (!call.arg(0).toBoolean()) {
                pushIfGiven(self, call.arg(1));
                self.invoke("push", JsValue.NULL);
                Api.tryCall(callback);
            } else if (callback.isCallable()) {
                Api.tryCall(callback, call.arg(0));
            } else {
                self.invoke("destroy", call.arg(0));
            }
        });
        if (self.get("_flush").isCallable() && !StreamLifecycle.OF_STREAM.of(self).destroyed) {
            self.invoke("_flush", done);
        } else {
            Api.tryCall(done);
        }
    }

    private static void pushIfGiven(JsValue self, JsValue chunk) {
        if (!chunk.isNullish()) {
            self.invoke("push", chunk);
        }
    }
}
