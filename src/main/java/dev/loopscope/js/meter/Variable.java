package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.FrameSlotKind;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.object.DynamicObjectLibrary;
import com.oracle.truffle.api.object.Property;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSProperty;
import org.jspecify.annotations.Nullable;

/** A variable that watched code writes. */
sealed interface Variable {
    @Nullable
    Object get();

    void set(Object value);

    record Local(MaterializedFrame frame, int slot) implements Variable {
        @Override
        public @Nullable Object get() {
            return frame.getTag(slot) == FrameSlotKind.Illegal.tag ? null : frame.getValue(slot);
        }

        @Override
        public void set(Object value) {
            frame.getFrameDescriptor().setSlotKind(slot, FrameSlotKind.Object);
            frame.setObject(slot, value);
        }
    }

    record Global(JSDynamicObject holder, Object key) implements Variable {
        /** Null unless the name is a plain variable. */
        static @Nullable Global named(Object key) {
            JSRealm realm = JSRealm.get(null);
            JSDynamicObject holder = realm.getGlobalScope().getShape().hasProperty(key)
                    ? realm.getGlobalScope()
                    : realm.getGlobalObject();
            Property property = holder.getShape().getProperty(key);
            return property != null && JSProperty.isData(property) && !JSProperty.isProxy(property)
                    ? new Global(holder, key)
                    : null;
        }

        @Override
        public @Nullable Object get() {
            return JSDynamicObject.getOrNull(holder, key);
        }

        @Override
        public void set(Object value) {
            DynamicObjectLibrary.getUncached().putIfPresent(holder, key, value);
        }
    }
}
