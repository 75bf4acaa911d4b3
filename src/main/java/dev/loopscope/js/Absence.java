package dev.loopscope.js;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSProxyObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.loopscope.js.meter.Site;
import org.jspecify.annotations.Nullable;

/**
 * Script looked for a member that an object of the host or of the language does not have, as a feature test does.
 * Finding this out runs no script and charges nothing, and those who hear of it must do the same.
 *
 * @param builtin the nearest built-in class or namespace of the owner, such as "Array", "Element" or "Math"
 * @param variable where script put the undefined that it got; null if it only looked
 */
public record Absence(
        JsValue owner,
        String builtin,
        String name,
        @Nullable String variable,
        Site site) {
    private static final int LONGEST_CHAIN = 100;

    /** A quick test for a host object, a built-in function, a prototype or a namespace. Plain data fails it. */
    @TruffleBoundary
    public static boolean mayBeApi(Object owner) {
        return Wrapper.peerOf(owner) != null
                || (owner instanceof JSFunctionObject function
                        && function.getFunctionData().isBuiltin())
                || (owner instanceof JSObject object && builtinNamedBy(object) != null);
    }

    /** Tells the host, unless the member is there and undefined, or the object is the script's own. */
    @TruffleBoundary
    public static void report(Object owner, Object key, @Nullable String variable) {
        Realm realm = Realm.current();
        Site site = realm.meter().site();
        String builtin = site != null && key instanceof TruffleString name ? builtinLacking(owner, name) : null;
        if (site != null && builtin != null) {
            realm.host().noticed(new Absence(new JsValue(owner), builtin, key.toString(), variable, site));
        }
    }

    /** The owner's nearest built-in class or namespace; null if it has that member, or a proxy of script's might. */
    public static @Nullable String builtinLacking(JsValue owner, String name) {
        return builtinLacking(owner.raw, Strings.fromJavaString(name));
    }

    private static @Nullable String builtinLacking(Object owner, TruffleString name) {
        String builtin = null;
        boolean ofHost = false;
        Object link = owner;
        for (int steps = 0; link instanceof JSObject object; steps++) {
            ofHost |= Wrapper.peerOf(object) != null;
            if (object instanceof JSProxyObject proxy && Wrapper.peerOf(proxy) != null) {
                link = proxy.getProxyTarget();
            } else if (object instanceof JSProxyObject
                    || steps > LONGEST_CHAIN
                    || object.getShape().hasProperty(name)) {
                return null;
            } else {
                builtin = builtin != null ? builtin : builtinNamedBy(object);
                link = JSObject.getPrototype(object);
            }
        }
        // Plain data is no API, and a run that meets only that need not read the lists of real names.
        return !ofHost && "Object".equals(builtin) ? null : builtin;
    }

    private static @Nullable String builtinNamedBy(JSObject object) {
        if (JSDynamicObject.getOrNull(object, JSObject.CONSTRUCTOR) instanceof JSFunctionObject constructor) {
            return constructor.getFunctionData().isBuiltin() ? new JsValue(constructor).functionName() : null;
        }
        return JSDynamicObject.getOrNull(object, Symbol.SYMBOL_TO_STRING_TAG) instanceof TruffleString tag
                ? tag.toJavaStringUncached()
                : null;
    }
}
