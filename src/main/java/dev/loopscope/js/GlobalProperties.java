package dev.loopscope.js;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.object.DynamicObject;
import com.oracle.truffle.api.object.Shape;
import com.oracle.truffle.js.runtime.objects.JSAttributes;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import com.oracle.truffle.js.runtime.objects.PropertyProxy;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.loopscope.js.internals.Internals;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * The host's part of a global object: hundreds of properties, added in one step.
 *
 * <p>Each is a proxy property that lives in the object's shape and keeps its value in the realm. They take no room in
 * the object, so once one global has them, any other fresh global gets them all by taking on the same shape.
 */
final class GlobalProperties {
    private final List<Members.Member> members;
    private final IdentityHashMap<Shape, Shape> withProperties = new IdentityHashMap<>();

    GlobalProperties(List<Members.Member> members) {
        this.members = members;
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
            int attributes = member instanceof Members.Value value ? value.attributes() : JSAttributes.getDefault();
            JSObjectUtil.defineProxyProperty(
                    global,
                    member.key(),
                    member instanceof Members.Property property ? new Accessor(property) : new Slot(member, slot),
                    attributes);
        }
        withProperties.put(before, global.getShape());
    }

    private static final class Slot extends PropertyProxy {
        private final Members.Member member;
        private final int slot;

        Slot(Members.Member member, int slot) {
            this.member = member;
            this.slot = slot;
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
            GlobalObjects.realmOf(global).bindings.globalSlots[slot] = value;
            return true;
        }
    }

    private static final class Accessor extends PropertyProxy {
        private final Members.Property property;

        Accessor(Members.Property property) {
            this.property = property;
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
            return true;
        }

        private static Object call(HostFunction accessor, JSDynamicObject global, Object... arguments) {
            return accessor.invoke(GlobalObjects.realmOf(global).graal, Realm.current(), arguments, HostFunction.THIS);
        }
    }
}
