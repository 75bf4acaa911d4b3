package dev.loopscope.node.context;

import dev.loopscope.js.Call;
import dev.loopscope.js.Flow;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * {@code AsyncLocalStorage}. All stores lie in one frame, which follows the code as a value of its {@link Flow}.
 *
 * <p>Entering a store copies the frame. Only {@code disable} changes one, and so reaches all work that holds it.
 */
final class LocalStorage {
    private record Frame(Map<LocalStorage, JsValue> stores) {}

    private static final Flow.Key<Frame> FRAME = new Flow.Key<>(Frame.class);
    private static final OrdinaryObjects.Slot<LocalStorage> STATE = new OrdinaryObjects.Slot<>(LocalStorage.class);

    private final Realm realm = Realm.current();
    private final JsValue whenUnset;
    private final String name;

    private LocalStorage(JsValue options) {
        if (options.isArray()) {
            throw NodeErrors.invalidType("options", "of type object", options);
        }
        whenUnset = Check.options(options).get("defaultValue");
        name = options.get("name").isUndefined() ? "" : options.get("name").toText();
    }

    static JsValue constructor() {
        JsValue type = OrdinaryObjects.constructor(
                "AsyncLocalStorage",
                Api.returningNothing(call -> STATE.put(call.self(), new LocalStorage(call.arg(0)))));
        Api.prototypeOf(type)
                .getter("name", self -> STATE.of(self).name)
                .function("getStore", call -> STATE.of(call.self()).store())
                .function("run", call -> STATE.of(call.self()).run(call.arg(0), call.arg(1), call.from(2)))
                .function("exit", call -> STATE.of(call.self()).run(JsValue.UNDEFINED, call.arg(0), call.from(1)))
                .action("enterWith", call -> STATE.of(call.self()).enterWith(call.arg(0)))
                .action("disable", call -> STATE.of(call.self()).disable());
        return Api.on(type)
                .function("bind", call -> bind(call.arg(0)))
                .function("snapshot", call -> bind(call.realm().newFunction("", LocalStorage::callFirst)))
                .done();
    }

    private static JsValue bind(JsValue function) {
        return AsyncResources.bind(function, JsValue.UNDEFINED, JsValue.UNDEFINED);
    }

    private static JsValue callFirst(Call call) {
        return call.arg(0).apply(JsValue.UNDEFINED, call.from(1));
    }

    private JsValue store() {
        Frame frame = realm.flow().get(FRAME);
        return frame == null ? whenUnset : frame.stores.getOrDefault(this, whenUnset);
    }

    /** Only this store is put back afterwards, so what another has entered meanwhile stays. */
    private JsValue run(JsValue store, JsValue function, List<JsValue> arguments) {
        JsValue outer = store();
        if (outer.equals(store)) {
            return function.apply(JsValue.NULL, arguments);
        }
        enterWith(store);
        return Thrown.withCleanUp(() -> function.apply(JsValue.NULL, arguments), () -> enterWith(outer));
    }

    private void enterWith(JsValue store) {
        Frame outer = realm.flow().get(FRAME);
        Map<LocalStorage, JsValue> stores = outer == null ? new HashMap<>(2) : new HashMap<>(outer.stores);
        realm.meter().charge(Cost.ELEMENT_BUILT, stores.size());
        stores.put(this, store);
        realm.setFlow(realm.flow().with(FRAME, new Frame(stores)));
    }

    private void disable() {
        Frame frame = realm.flow().get(FRAME);
        if (frame != null) {
            frame.stores.remove(this);
        }
    }
}
