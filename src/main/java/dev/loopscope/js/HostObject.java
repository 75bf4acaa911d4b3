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

    /** Its wrapper, made in the running realm if it has none yet. */
    public final JsValue toJs() {
        return new JsValue(wrapper());
    }

    public final JSObject wrapper() {
        return wrapper != null ? wrapper : Realm.current().bindings.wrap(this, null);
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
        /** Those that are enumerated. */
        default List<String> names() {
            return List.of();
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
