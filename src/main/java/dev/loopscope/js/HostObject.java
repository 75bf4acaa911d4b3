package dev.loopscope.js;

import com.oracle.truffle.js.runtime.objects.JSObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Java object that script can hold. Its JavaScript wrapper is made only if script ever sees it. */
public abstract class HostObject {
    @Nullable
    JSObject wrapper;

    /** The most derived interface that it implements. */
    public abstract HostClass<?> hostClass();

    /** Its wrapper, made in its own realm if it has none yet. */
    public final JsValue toJs() {
        return new JsValue(wrapper());
    }

    public final JSObject wrapper() {
        return wrapper != null ? wrapper : wrapIn(homeRealm());
    }

    /**
     * The realm that its wrapper belongs to. A host function runs in its own realm, so the running one is right for all
     * that only its owner's members hand out.
     */
    protected Realm homeRealm() {
        return Realm.current();
    }

    /** Script that holds this object holds that one from now on, and this one starts afresh. */
    public final void giveWrapperTo(HostObject heir) {
        if (wrapper instanceof Wrapper held) {
            held.peer = heir;
            heir.wrapper = held;
            wrapper = null;
        }
    }

    private JSObject wrapIn(Realm home) {
        // A global gets its wrapper with its realm, which may have been made just now.
        if (wrapper != null) {
            return wrapper;
        }
        return home.isRunning() ? home.bindings.wrap(this, null) : home.compute(() -> home.bindings.wrap(this, null));
    }

    /** Implemented by an object of another origin. It has no properties, and decides on each access to one. */
    public interface Restricted {
        @Nullable
        Object read(JsValue key);

        boolean has(JsValue key);

        void write(JsValue key, JsValue value);
    }

    /** Implemented by a host object that has {@code object[0]}, as a NodeList does. */
    public interface Indexed {
        int length();

        /** The index is below the length. */
        @Nullable
        Object item(int index);

        /** Returns false if its items cannot be assigned to. */
        default boolean setItem(int index, JsValue value) {
            return false;
        }
    }

    /** Implemented by a host object whose properties come and go, as those of {@code dataset} do. */
    public interface Named {
        /** Those that are listed as its own. */
        default List<String> names() {
            return List.of();
        }

        /** False if {@code Object.keys} and {@code for…in} pass over them. */
        default boolean enumeratesNames() {
            return true;
        }

        /** Null if there is no such property. Members of the prototype hide these. */
        @Nullable
        Object named(String name);

        /** Returns false to let an ordinary property be made instead. */
        default boolean setNamed(String name, JsValue value) {
            return false;
        }

        default void deleteNamed(String name) {}

        /** True if {@link #setNamed} takes every name, so that none can become an ordinary property. */
        default boolean storesAnyName() {
            return false;
        }

        /** True if these hide the members of the prototype instead, as a form's controls do. */
        default boolean overridesMembers() {
            return false;
        }
    }
}
