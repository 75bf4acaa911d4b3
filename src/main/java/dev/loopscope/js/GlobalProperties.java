package dev.loopscope.js;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.object.DynamicObject;
import com.oracle.truffle.api.object.Shape;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.builtins.JSGlobalObject;
import com.oracle.truffle.js.runtime.objects.JSAttributes;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import com.oracle.truffle.js.runtime.objects.PropertyDescriptor;
import com.oracle.truffle.js.runtime.objects.PropertyProxy;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.loopscope.js.internals.Internals;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The host's part of a global object: hundreds of properties, added in one step.
 *
 * <p>Each is a proxy property that lives in the object's shape and keeps its value in the realm. They take no room in
 * the object, so once one global has them, any other fresh global gets them all by taking on the same shape.
 *
 * <p>GraalJS describes a proxy property as data. So one that stands for an accessor becomes a real one just before script
 * asks for its descriptor.
 */
public final class GlobalProperties {
    private final List<Members.Member> members;
    private final Map<String, Boolean> attributes;
    private final IdentityHashMap<Shape, Shape> withProperties = new IdentityHashMap<>();

    GlobalProperties(Members<?> declared) {
        this.members = declared.instance;
        this.attributes = declared.attributes;
    }

    /** Makes that property of a global a real accessor, if it stands for one. */
    @TruffleBoundary
    public static void reveal(JSGlobalObject global, Object key) {
        if (key instanceof TruffleString && JSDynamicObject.getOrNull(global, key) instanceof Lazy property) {
            Realm realm = GlobalObjects.realmOf(global);
            realm.inside(() -> property.reveal(realm, global));
        }
    }

    @TruffleBoundary
    public static void revealAll(JSGlobalObject global) {
        JSObject.ownPropertyKeys(global).forEach(key -> reveal(global, key));
    }

    int size() {
        return members.size();
    }

    void addTo(JSDynamicObject global) {
        Shape before = global.getShape();
        Shape after = withProperties.get(before);
        if (after != null) {
            Internals.SHAPE.set((DynamicObject) global, after);
            return;
        }
        for (int slot = 0; slot < members.size(); slot++) {
            Members.Member member = members.get(slot);
            int flags = member instanceof Members.Value value ? value.attributes() : JSAttributes.getDefault();
            JSObjectUtil.defineProxyProperty(
                    global,
                    member.key(),
                    member instanceof Members.Property property
                            ? new Accessor(property)
                            : new Slot(member, slot, attributes.get(member.key().toString())),
                    flags);
        }
        withProperties.put(before, global.getShape());
    }

    private abstract static class Lazy extends PropertyProxy {
        abstract void reveal(Realm realm, JSGlobalObject global);

        /** It stays as enumerable as it was. */
        static void define(JSGlobalObject global, Object key, Object getter, Object setter) {
            PropertyDescriptor accessor = PropertyDescriptor.createEmpty();
            accessor.setGet(getter);
            accessor.setSet(setter);
            JSObject.defineOwnProperty(global, key, accessor);
        }
    }

    private static final class Slot extends Lazy {
        private final Members.Member member;
        private final int slot;

        /** Null for a data property. */
        private final @Nullable Boolean hasSetter;

        Slot(Members.Member member, int slot, @Nullable Boolean hasSetter) {
            this.member = member;
            this.slot = slot;
            this.hasSetter = hasSetter;
        }

        @Override
        void reveal(Realm realm, JSGlobalObject global) {
            if (hasSetter != null) {
                JsValue getter = OrdinaryObjects.query(
                        "get " + member.key(), call -> new JsValue(get(realm.graal.getGlobalObject())));
                JsValue setter = OrdinaryObjects.closure(realm, "set " + member.key(), call -> {
                    set(realm.graal.getGlobalObject(), call.arg(0).raw);
                    return JsValue.UNDEFINED;
                });
                define(global, member.key(), getter.raw, hasSetter ? setter.raw : Undefined.instance);
            }
        }

        @Override
        @TruffleBoundary
        public Object get(JSDynamicObject global) {
            Realm realm = GlobalObjects.realmOf(global);
            Object value = realm.bindings.globalSlots[slot];
            if (value == null) {
                value = realm.compute(() -> realm.bindings.valueOf(member));
                realm.bindings.globalSlots[slot] = value;
            }
            return value;
        }

        @Override
        @TruffleBoundary
        public boolean set(JSDynamicObject global, Object value) {
            if (Boolean.FALSE.equals(hasSetter)) {
                return false;
            }
            GlobalObjects.realmOf(global).bindings.globalSlots[slot] = value;
            return true;
        }
    }

    private static final class Accessor extends Lazy {
        private final Members.Property property;

        Accessor(Members.Property property) {
            this.property = property;
        }

        @Override
        void reveal(Realm realm, JSGlobalObject global) {
            HostFunction setter = property.setter();
            define(
                    global,
                    property.key(),
                    realm.bindings.function(property.getter()),
                    setter == null ? Undefined.instance : realm.bindings.function(setter));
        }

        @Override
        @TruffleBoundary
        public Object get(JSDynamicObject global) {
            return call(property.getter(), global, global, Undefined.instance);
        }

        @Override
        @TruffleBoundary
        public boolean set(JSDynamicObject global, Object value) {
            if (property.setter() != null) {
                call(property.setter(), global, global, Undefined.instance, value);
            }
            return property.setter() != null;
        }

        private static Object call(HostFunction accessor, JSDynamicObject global, Object... arguments) {
            return accessor.invoke(GlobalObjects.realmOf(global).graal, Realm.current(), arguments, HostFunction.THIS);
        }
    }
}
