package dev.loopscope.node.events;

import dev.loopscope.js.Call;
import dev.loopscope.js.Flow;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code AsyncLocalStorage} and {@code AsyncResource}. A store is one value of the {@link Flow}. */
public final class AsyncHooks {
    private record Storage(Flow.Key<JsValue> key, JsValue whenUnset) {}

    private static final OrdinaryObjects.Slot<Storage> STORAGE = new OrdinaryObjects.Slot<>(Storage.class);
    private static final OrdinaryObjects.Slot<Flow> RESOURCE = new OrdinaryObjects.Slot<>(Flow.class);

    private AsyncHooks() {}

    public static JsValue module() {
        return Api.object()
                .value("AsyncLocalStorage", storage(Realm.current()))
                .value("AsyncResource", resource(Realm.current()))
                .done();
    }

    private static JsValue storage(Realm realm) {
        JsValue type = OrdinaryObjects.constructor(
                "AsyncLocalStorage",
                Api.returningNothing(call -> STORAGE.put(
                        call.self()
                                .defineHidden(
                                        "name",
                                        call.arg(0).get("name").isUndefined()
                                                ? ""
                                                : call.arg(0).get("name").toText()),
                        new Storage(new Flow.Key<>(JsValue.class), call.arg(0).get("defaultValue")))));
        Api.prototypeOf(type)
                .function("getStore", call -> {
                    Storage storage = STORAGE.of(call.self());
                    return Objects.requireNonNullElse(realm.flow().get(storage.key), storage.whenUnset);
                })
                .function("run", call -> within(holding(call, call.arg(0)), call.arg(1), JsValue.NULL, call.from(2)))
                .function(
                        "exit",
                        call -> within(holding(call, JsValue.UNDEFINED), call.arg(0), JsValue.NULL, call.from(1)))
                .action("enterWith", call -> realm.setFlow(holding(call, call.arg(0))))
                .action("disable", call -> realm.setFlow(holding(call, null)));
        return Api.on(type)
                .function("bind", call -> bind(realm.flow(), call.arg(0), JsValue.UNDEFINED))
                .function("snapshot", call -> {
                    Flow flow = realm.flow();
                    return realm.newFunction("", run -> within(flow, run.arg(0), JsValue.UNDEFINED, run.from(1)));
                })
                .done();
    }

    private static JsValue resource(Realm realm) {
        JsValue type = OrdinaryObjects.constructor("AsyncResource", Api.returningNothing(call -> {
            Check.string(call.arg(0), "type");
            RESOURCE.put(call.self(), realm.flow());
        }));
        Api.prototypeOf(type)
                .function(
                        "runInAsyncScope",
                        call -> within(RESOURCE.of(call.self()), call.arg(0), call.arg(1), call.from(2)))
                .function("bind", call -> bind(RESOURCE.of(call.self()), call.arg(0), call.arg(1)))
                .chained("emitDestroy", call -> {});
        return Api.on(type)
                .function("bind", call -> bind(realm.flow(), call.arg(0), call.arg(2)))
                .done();
    }

    private static Flow holding(Call call, @Nullable JsValue store) {
        return call.realm().flow().with(STORAGE.of(call.self()).key, store);
    }

    private static JsValue bind(Flow flow, JsValue function, JsValue self) {
        Check.function(function, "fn");
        JsValue bound = Realm.current()
                .newFunction(
                        "bound", call -> within(flow, function, self.isUndefined() ? call.self() : self, call.from(0)));
        OrdinaryObjects.defineFixed(bound, "length", function.get("length"));
        return bound;
    }

    private static JsValue within(Flow flow, JsValue function, JsValue self, List<JsValue> arguments) {
        Realm realm = Realm.current();
        Flow outer = realm.flow();
        realm.setFlow(flow);
        try {
            return function.apply(self, arguments);
        } finally {
            realm.setFlow(outer);
        }
    }
}
