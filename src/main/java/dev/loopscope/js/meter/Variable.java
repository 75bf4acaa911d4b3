package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.frame.FrameSlotKind;
import com.oracle.truffle.api.object.DynamicObjectLibrary;
import com.oracle.truffle.api.object.Property;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.FrameSlotNode;
import com.oracle.truffle.js.nodes.access.GlobalPropertyNode;
import com.oracle.truffle.js.nodes.access.GlobalScopeVarWrapperNode;
import com.oracle.truffle.js.nodes.access.WritePropertyNode;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSProperty;
import org.jspecify.annotations.Nullable;

/** A variable that can be read and written without running any script. */
sealed interface Variable {
    /** Null while it has no value. */
    @Nullable
    Object get();

    void set(double value);

    /** The variable that a node reads or writes; null if it is no such node, or its name is no plain variable. */
    static @Nullable Variable of(JavaScriptNode node, Frame frame) {
        if (node instanceof GlobalScopeVarWrapperNode wrapper) {
            return of(wrapper.getDelegateNode(), frame);
        }
        if (node instanceof FrameSlotNode local) {
            return new Local(local.getLevelFrameNode().executeFrame(frame), local.getSlotIndex());
        }
        if (node instanceof GlobalPropertyNode global) {
            return Global.named(global.getPropertyKey());
        }
        return node instanceof WritePropertyNode write && write.isGlobal() ? Global.named(write.getKey()) : null;
    }

    /** Only interpreted code makes one, and there every frame is on the heap. */
    record Local(Frame frame, int slot) implements Variable {
        @Override
        public @Nullable Object get() {
            return frame.getTag(slot) == FrameSlotKind.Illegal.tag ? null : frame.getValue(slot);
        }

        @Override
        public void set(double value) {
            FrameDescriptor slots = frame.getFrameDescriptor();
            if (frame.isInt(slot) && JSRuntime.doubleIsRepresentableAsInt(value)) {
                frame.setInt(slot, (int) value);
            } else if (frame.isDouble(slot)) {
                frame.setDouble(slot, value);
            } else {
                slots.setSlotKind(slot, FrameSlotKind.Object);
                frame.setObject(slot, JSRuntime.doubleToNarrowestNumber(value));
            }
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

        boolean isWritable() {
            return JSProperty.isWritable(holder.getShape().getProperty(key));
        }

        @Override
        public @Nullable Object get() {
            return JSDynamicObject.getOrNull(holder, key);
        }

        @Override
        public void set(double value) {
            DynamicObjectLibrary.getUncached().putIfPresent(holder, key, JSRuntime.doubleToNarrowestNumber(value));
        }
    }
}
