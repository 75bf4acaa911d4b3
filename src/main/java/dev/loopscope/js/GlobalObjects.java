package dev.loopscope.js;

import com.oracle.truffle.api.object.HiddenKey;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.builtins.JSGlobal;
import com.oracle.truffle.js.runtime.builtins.JSGlobalObject;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.builtins.JSProxy;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import dev.loopscope.js.internals.Internals;
import java.lang.reflect.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Global objects that outlast their realms, as a browser's WindowProxy does.
 *
 * <p>Script holds a realm's real global object, with no proxy in between, so a page's own globals stay quick. When a frame
 * goes on to another page, the new realm takes over the object that others hold: the two objects exchange their contents.
 * A window of another origin is an empty object of the same class, whose prototype answers for it. So one reference can
 * stand for either kind in turn.
 */
public final class GlobalObjects {
    /** The {@link Realm} or the {@link HostObject.Restricted} whose contents these are. A lone realm goes without. */
    private static final HiddenKey OWNER = new HiddenKey("owner");

    private static final List<Field> CONTENTS = Internals.instanceFields(JSGlobalObject.class);

    private GlobalObjects() {}

    /** Makes all references to the one lead to the other, which script has not seen yet. Each is a global or restricted. */
    public static void handOver(HostObject from, HostObject to) {
        JSObject held = from.wrapper();
        JSObject spare = to.wrapper();
        for (Field field : CONTENTS) {
            Object kept = Internals.read(field, held);
            Internals.write(field, held, Internals.read(field, spare));
            Internals.write(field, spare, kept);
        }
        to.wrapper = held;
        if (JSObjectUtil.getHiddenProperty(spare, OWNER) instanceof Realm old) {
            Internals.write(Internals.GLOBAL_OBJECT, old.graal, spare);
        }
        if (JSObjectUtil.getHiddenProperty(held, OWNER) instanceof Realm fresh) {
            Internals.write(Internals.GLOBAL_OBJECT, fresh.graal, held);
            fresh.global().set("globalThis", fresh.global());
        }
    }

    /** Lets other realms tell whose global it is. */
    static void sign(Realm realm) {
        JSObjectUtil.putHiddenProperty(realm.graal.getGlobalObject(), OWNER, realm);
    }

    static Realm realmOf(JSDynamicObject global) {
        Realm running = Realm.current();
        return global != running.graal.getGlobalObject()
                        && JSObjectUtil.getHiddenProperty(global, OWNER) instanceof Realm owner
                ? owner
                : running;
    }

    static @Nullable HostObject peerOf(JSGlobalObject global) {
        return global != Realm.current().graal.getGlobalObject()
                        && JSObjectUtil.getHiddenProperty(global, OWNER) instanceof HostObject restricted
                ? restricted
                : (HostObject) realmOf(global).host();
    }

    static JSObject wrap(Realm realm, HostObject.Restricted peer) {
        JsValue traps = realm.newObject()
                .define("get", trap(realm, call -> peer.read(call.arg(1))))
                .define("has", trap(realm, call -> peer.has(call.arg(1))))
                .define("set", trap(realm, call -> {
                    peer.write(call.arg(1), call.arg(2));
                    return true;
                }));
        JSObject target = JSOrdinary.createWithNullPrototype(realm.context());
        JSObject object = JSGlobal.create(
                realm.graal, JSProxy.create(realm.context(), realm.graal, target, (JSDynamicObject) traps.raw));
        JSObject.delete(object, Symbol.SYMBOL_TO_STRING_TAG);
        JSObjectUtil.putHiddenProperty(object, OWNER, peer);
        return object;
    }

    /** It runs in the realm that asks, whose errors and functions the answers are. */
    private static JsValue trap(Realm realm, HostFunction.Body body) {
        return realm.newFunction("", call -> realm.caller().compute(() -> JsValue.of(body.call(call))));
    }
}
