package dev.loopscope.node;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Symbols;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.node.support.Api;
import java.util.List;

/** Stand-ins that print as Node's own objects do, whose fields are kept in Java here. */
public final class InspectStandIns {
    private InspectStandIns() {}

    public static JsValue instanceOf(String className) {
        return OrdinaryObjects.constructor(className, Call::self).construct();
    }

    /** Adds the fields that end a timer or an immediate. */
    static JsValue withIds(JsValue handle, AsyncWork work) {
        return handle.define(OrdinaryObjects.symbol("asyncId"), work.id())
                .define(OrdinaryObjects.symbol("triggerId"), work.triggerId())
                .define(OrdinaryObjects.symbol("kAsyncContextFrame"), JsValue.UNDEFINED);
    }

    static JsValue arguments(List<JsValue> arguments) {
        return arguments.isEmpty() ? JsValue.UNDEFINED : JsValue.of(arguments);
    }

    static JsValue global(JsValue global) {
        JsValue shown = Realm.current().newObject();
        OrdinaryObjects.defineFixed(shown, Symbols.TO_STRING_TAG, "global");
        JsValue accessor = Api.callback(call -> {});
        for (String name : global.keys()) {
            switch (name) {
                case "performance" -> OrdinaryObjects.defineAccessor(shown, name, accessor, accessor, true);
                case "crypto", "navigator" ->
                    OrdinaryObjects.defineAccessor(shown, name, accessor, JsValue.UNDEFINED, true);
                default -> copy(global, name, shown);
            }
        }
        return shown;
    }

    private static void copy(JsValue global, String name, JsValue shown) {
        Reflection.Slot slot = Reflection.slot(global, name);
        if (slot != null && slot.getter().isUndefined() && slot.setter().isUndefined()) {
            shown.define(name, slot.value().equals(global) ? shown : slot.value());
        } else if (slot != null) {
            OrdinaryObjects.defineAccessor(shown, name, slot.getter(), slot.setter(), true);
        }
    }
}
