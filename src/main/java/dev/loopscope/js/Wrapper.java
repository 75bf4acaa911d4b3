package dev.loopscope.js;

import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.builtins.JSGlobalObject;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.builtins.JSProxyObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSNonProxyObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import org.jspecify.annotations.Nullable;

/** The JavaScript object of a {@link HostObject}. */
public final class Wrapper extends JSNonProxyObject {
    HostObject peer;

    Wrapper(JSContext context, JSDynamicObject prototype, HostObject peer) {
        super(context.makeEmptyShapeWithPrototypeInObject(JSOrdinary.BARE_INSTANCE), prototype);
        this.peer = peer;
        JSObjectUtil.putHiddenProperty(this, JSObject.HIDDEN_PROTO, prototype);
    }

    public static @Nullable HostObject peerOf(Object value) {
        if (value instanceof Wrapper wrapper) {
            return wrapper.peer;
        }
        // A proxy of the script's own over a wrapper is not that host object, as in browsers.
        if (value instanceof JSProxyObject proxy
                && proxy.getProxyTarget() instanceof Wrapper wrapper
                && wrapper.peer.wrapper == proxy) {
            return wrapper.peer;
        }
        return value instanceof JSGlobalObject global ? GlobalObjects.peerOf(global) : null;
    }
}
