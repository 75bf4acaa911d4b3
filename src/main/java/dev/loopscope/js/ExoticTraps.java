package dev.loopscope.js;

import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.PropertyDescriptor;
import com.oracle.truffle.js.runtime.objects.Undefined;
import com.oracle.truffle.js.runtime.util.JSClassProfile;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The proxy handler behind {@link HostObject.Indexed} and {@link HostObject.Named}: Web IDL's legacy platform objects. */
@Touches(Touch.NOTHING)
final class ExoticTraps extends HostObject {
    private static final HostClass<ExoticTraps> CLASS = HostClass.namespace(
            "handler", ExoticTraps.class, members -> members.query("get", 0, (traps, call) -> get(call))
                    .query("has", 0, (traps, call) -> has(call))
                    .query("getOwnPropertyDescriptor", 0, (traps, call) -> describe(call))
                    .query("ownKeys", 0, (traps, call) -> ownKeys(call))
                    .query("preventExtensions", 0, (traps, call) -> false)
                    .method("set", 0, (traps, call) -> set(call))
                    .method("defineProperty", 0, (traps, call) -> define(call))
                    .method("deleteProperty", 0, (traps, call) -> delete(call)));

    static final RealmLocal<JsValue> HANDLER = new RealmLocal<>(realm -> new ExoticTraps().toJs());

    private static boolean has(Call call) {
        boolean found = special(call) != null || call.arg(0).has(call.arg(1));
        if (!found) {
            Absence.report(call.arg(0).raw, call.arg(1).raw, null);
        }
        return found;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static JsValue get(Call call) {
        JsValue special = special(call);
        return special != null
                ? special
                : new JsValue(
                        JSObject.getOrDefault(target(call), call.arg(1).raw, call.arg(2).raw, Undefined.instance));
    }

    /** The indexed or named property that a trap is asked about, or null if there is none. */
    private static @Nullable JsValue special(Call call) {
        HostObject peer = Wrapper.peerOf(target(call));
        if (peer instanceof Indexed list && isIndex(call)) {
            return indexOf(call) < list.length() ? JsValue.of(list.item((int) indexOf(call))) : null;
        }
        Object named = peer instanceof Named map
                        && (map.overridesMembers() ? call.arg(1).isString() : isFreeName(call))
                ? map.named(call.text(1))
                : null;
        return named == null ? null : JsValue.of(named);
    }

    private static Object describe(Call call) {
        JsValue special = special(call);
        boolean enumerable = !(Wrapper.peerOf(target(call)) instanceof Named names) || names.enumeratesNames();
        PropertyDescriptor property = special != null
                ? PropertyDescriptor.createData(special.raw, enumerable || isIndex(call), !isIndex(call), true)
                : JSObject.getOwnProperty(target(call), call.arg(1).raw);
        // Chromium lists a name that a member of the prototype hides, as a stored item called "key" is.
        if (property == null
                && call.arg(1).isString()
                && Wrapper.peerOf(target(call)) instanceof Named map
                && map.named(call.text(1)) != null) {
            property = PropertyDescriptor.createData(JsValue.toRaw(map.named(call.text(1))), enumerable, true, true);
        }
        return new JsValue(JSRuntime.fromPropertyDescriptor(property, call.realm().engine.context));
    }

    private static List<Object> ownKeys(Call call) {
        HostObject peer = Wrapper.peerOf(target(call));
        Set<Object> keys = new LinkedHashSet<>();
        if (peer instanceof Indexed list) {
            IntStream.range(0, list.length()).forEach(index -> keys.add(JsValue.of(Integer.toString(index))));
        }
        if (peer instanceof Named map) {
            map.names().forEach(name -> keys.add(JsValue.of(name)));
        }
        JSObject.ownPropertyKeys(target(call)).forEach(key -> keys.add(new JsValue(key)));
        return List.copyOf(keys);
    }

    private static boolean set(Call call) {
        HostObject peer = Wrapper.peerOf(target(call));
        if (peer instanceof Indexed list && isIndex(call)) {
            return list.setItem((int) Math.min(indexOf(call), Integer.MAX_VALUE), call.arg(2));
        }
        return (peer instanceof Named map
                        && call.arg(3).raw == peer.wrapper
                        && isFreeName(call)
                        && map.setNamed(call.text(1), call.arg(2)))
                || JSObject.setWithReceiver(
                        target(call),
                        call.arg(1).raw,
                        call.arg(2).raw,
                        call.arg(3).raw,
                        false,
                        JSClassProfile.getUncached(),
                        null);
    }

    private static boolean define(Call call) {
        PropertyDescriptor property = JSRuntime.toPropertyDescriptor(call.arg(2).raw);
        if (Wrapper.peerOf(target(call)) instanceof Named map && map.storesAnyName() && isFreeName(call)) {
            return !property.isAccessorDescriptor()
                    && map.setNamed(call.text(1), call.arg(2).get("value"));
        }
        return (Wrapper.peerOf(target(call)) instanceof Named map
                        && isFreeName(call)
                        && property.hasValue()
                        && map.setNamed(call.text(1), new JsValue(property.getValue())))
                || JSObject.defineOwnProperty(target(call), call.arg(1).raw, property);
    }

    private static boolean delete(Call call) {
        if (isIndex(call) && special(call) != null) {
            return false;
        }
        if (Wrapper.peerOf(target(call)) instanceof Named map && isFreeName(call)) {
            map.deleteNamed(call.text(1));
        }
        return call.arg(0).delete(call.arg(1));
    }

    private static boolean isIndex(Call call) {
        return Wrapper.peerOf(target(call)) instanceof Indexed && JSRuntime.isArrayIndex(indexOf(call));
    }

    private static boolean isFreeName(Call call) {
        return call.arg(1).isString() && !call.arg(0).has(call.arg(1));
    }

    private static long indexOf(Call call) {
        return JSRuntime.propertyKeyToArrayIndex(call.arg(1).raw);
    }

    /** Every trap comes by here, and touches what the members of its target's interface do. */
    private static JSDynamicObject target(Call call) {
        HostObject peer = Wrapper.peerOf(call.arg(0).raw);
        call.realm()
                .host()
                .touched(peer == null ? Touch.ANYTHING : peer.hostClass().touch());
        return (JSDynamicObject) call.arg(0).raw;
    }
}
