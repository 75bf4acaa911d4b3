package dev.loopscope.js.values;

import com.oracle.truffle.js.runtime.builtins.JSArgumentsObject;
import com.oracle.truffle.js.runtime.builtins.JSArrayBufferObject;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSDataViewObject;
import com.oracle.truffle.js.runtime.builtins.JSDateObject;
import com.oracle.truffle.js.runtime.builtins.JSErrorObject;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSGlobalObject;
import com.oracle.truffle.js.runtime.builtins.JSMapIteratorObject;
import com.oracle.truffle.js.runtime.builtins.JSMapObject;
import com.oracle.truffle.js.runtime.builtins.JSModuleNamespaceObject;
import com.oracle.truffle.js.runtime.builtins.JSPromiseObject;
import com.oracle.truffle.js.runtime.builtins.JSProxyObject;
import com.oracle.truffle.js.runtime.builtins.JSRegExpObject;
import com.oracle.truffle.js.runtime.builtins.JSSetIteratorObject;
import com.oracle.truffle.js.runtime.builtins.JSSetObject;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSWeakMapObject;
import com.oracle.truffle.js.runtime.builtins.JSWeakRefObject;
import com.oracle.truffle.js.runtime.builtins.JSWeakSetObject;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Wrapper;

/** What an object is inside, whatever its prototype says. */
public enum ObjectKind {
    ORDINARY,
    ARRAY,
    ARGUMENTS,
    TYPED_ARRAY,
    ARRAY_BUFFER,
    SHARED_ARRAY_BUFFER,
    DATA_VIEW,
    MAP,
    SET,
    MAP_ITERATOR,
    SET_ITERATOR,
    WEAK_MAP,
    WEAK_SET,
    WEAK_REF,
    FUNCTION,
    REGEXP,
    DATE,
    ERROR,
    PROMISE,
    MODULE,
    BOXED,
    PROXY,
    GLOBAL,
    HOST;

    /** ORDINARY for a primitive too. */
    public static ObjectKind of(JsValue value) {
        Object raw = value.raw();
        if (raw instanceof JSOrdinaryObject) {
            return ORDINARY;
        } else if (raw instanceof JSArrayObject) {
            return ARRAY;
        } else if (raw instanceof JSFunctionObject) {
            return FUNCTION;
        } else if (raw instanceof JSErrorObject) {
            return ERROR;
        } else if (raw instanceof JSPromiseObject) {
            return PROMISE;
        } else if (raw instanceof JSGlobalObject) {
            return GLOBAL;
        } else if (Wrapper.peerOf(raw) != null) {
            return HOST;
        } else if (raw instanceof JSProxyObject) {
            return PROXY;
        } else if (raw instanceof JSRegExpObject) {
            return REGEXP;
        } else if (raw instanceof JSDateObject) {
            return DATE;
        } else if (raw instanceof JSModuleNamespaceObject) {
            return MODULE;
        } else if (raw instanceof JSArgumentsObject) {
            return ARGUMENTS;
        }
        return Reflection.unbox(value).isUndefined() ? ofContainer(raw) : BOXED;
    }

    private static ObjectKind ofContainer(Object raw) {
        if (raw instanceof JSMapObject) {
            return MAP;
        } else if (raw instanceof JSSetObject) {
            return SET;
        } else if (raw instanceof JSTypedArrayObject) {
            return TYPED_ARRAY;
        } else if (raw instanceof JSArrayBufferObject) {
            return raw instanceof JSArrayBufferObject.Shared ? SHARED_ARRAY_BUFFER : ARRAY_BUFFER;
        } else if (raw instanceof JSDataViewObject) {
            return DATA_VIEW;
        } else if (raw instanceof JSMapIteratorObject) {
            return MAP_ITERATOR;
        } else if (raw instanceof JSSetIteratorObject) {
            return SET_ITERATOR;
        } else if (raw instanceof JSWeakMapObject) {
            return WEAK_MAP;
        } else if (raw instanceof JSWeakSetObject) {
            return WEAK_SET;
        }
        return raw instanceof JSWeakRefObject ? WEAK_REF : ORDINARY;
    }
}
