package dev.loopscope.js.builtins;

import com.oracle.truffle.js.runtime.JSErrorType;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.objects.JSAttributes;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostFunction;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsPromise;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Symbols;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Effect;
import java.util.List;

/** Makes a realm's built-ins those that V8 has. */
public final class V8Globals {
    /** What Chromium has and Node 24 lacks, by its path from the global. */
    private static final List<String> NEWEST = List.of(
            "Math.sumPrecise",
            "Iterator.concat",
            "Intl.Locale.prototype.variants",
            "Map.prototype.getOrInsert",
            "Map.prototype.getOrInsertComputed",
            "WeakMap.prototype.getOrInsert",
            "WeakMap.prototype.getOrInsertComputed",
            "Uint8Array.fromBase64",
            "Uint8Array.fromHex",
            "Uint8Array.prototype.toBase64",
            "Uint8Array.prototype.toHex",
            "Uint8Array.prototype.setFromBase64",
            "Uint8Array.prototype.setFromHex");

    private V8Globals() {}

    /** The classes that GraalJS lacks, made on first use. */
    public static <T extends HostObject> void declare(Members<T> members) {
        declare(members, "SuppressedError", DisposalClasses.SUPPRESSED_ERROR);
        declare(members, "DisposableStack", DisposalClasses.STACK);
        declare(members, "AsyncDisposableStack", DisposalClasses.ASYNC_STACK);
    }

    private static void declare(Members<?> members, String name, RealmLocal<JsValue> value) {
        members.instance()
                .add(new Members.Value(
                        Strings.fromJavaString(name),
                        realm -> realm.get(value),
                        JSAttributes.getDefaultNotEnumerable()));
    }

    /** Changes the realm that all others are copied from. */
    public static void install(JSRealm realm) {
        int fixed = JSAttributes.notConfigurableNotEnumerableNotWritable();
        JSObjectUtil.putDataProperty(
                realm.getSymbolConstructor(), Strings.fromJavaString("dispose"), Symbols.DISPOSE.raw(), fixed);
        JSObjectUtil.putDataProperty(
                realm.getSymbolConstructor(),
                Strings.fromJavaString("asyncDispose"),
                Symbols.ASYNC_DISPOSE.raw(),
                fixed);
        removeHalfFloats(new JsValue(realm.getGlobalObject()));
        countHostErrors(realm);
        define(realm, realm.getIteratorPrototype(), Symbols.DISPOSE, disposer("[Symbol.dispose]", V8Globals::close));
        define(
                realm,
                realm.getAsyncIteratorPrototype(),
                Symbols.ASYNC_DISPOSE,
                disposer("[Symbol.asyncDispose]", V8Globals::closeAsync).rejecting());
        JSObject.delete(realm.getStringConstructor(), Strings.fromJavaString("dedent"));
        JSObject.delete(realm.getFinalizationRegistryPrototype(), Strings.fromJavaString("cleanupSome"));
    }

    public static void removeNewest(JSRealm realm) {
        for (String path : NEWEST) {
            String[] steps = path.split("\\.", -1);
            JsValue owner = new JsValue(realm.getGlobalObject());
            for (int i = 0; i < steps.length - 1; i++) {
                owner = owner.get(steps[i]);
            }
            owner.delete(steps[steps.length - 1]);
        }
    }

    private static HostFunction disposer(String name, HostFunction.Body body) {
        return new HostFunction(name, "", 0, Effect.CHANGES, body);
    }

    private static void define(JSRealm realm, JSDynamicObject prototype, JsValue key, HostFunction method) {
        JSObjectUtil.putDataProperty(
                prototype,
                key.raw(),
                JSFunction.create(realm, method.compile(realm.getContext())),
                JSAttributes.getDefaultNotEnumerable());
    }

    private static JsValue close(Call call) {
        finish(call.self());
        return JsValue.UNDEFINED;
    }

    private static JsValue closeAsync(Call call) {
        Deferred closed = call.realm().newDeferred();
        JsPromise.resolve(finish(call.self())).whenSettled(result -> closed.resolve(JsValue.UNDEFINED), closed::reject);
        return closed.promise();
    }

    private static JsValue finish(JsValue iterator) {
        JsValue method = iterator.get("return");
        return method.isNullish() ? JsValue.UNDEFINED : method.call(iterator);
    }

    /** GraalJS builds these on methods that Java 17 lacks. They go on every Java, so that results do not depend on it. */
    private static void removeHalfFloats(JsValue global) {
        global.delete("Float16Array");
        global.get("Math").delete("f16round");
        global.get("DataView").get("prototype").delete("getFloat16");
        global.get("DataView").get("prototype").delete("setFloat16");
    }

    /** {@code Error.isError} is true of a DOMException too. */
    private static void countHostErrors(JSRealm realm) {
        HostFunction.Body test = call -> call.arg(0).isError() || call.arg(0).peer(Thrown.ErrorLike.class) != null;
        JSFunctionObject isError = JSFunction.create(
                realm, new HostFunction("isError", "", 0, Effect.NONE, test).compile(realm.getContext()));
        JSObjectUtil.defineDataProperty(
                isError, JSFunction.LENGTH, 1, JSAttributes.configurableNotEnumerableNotWritable());
        JSObject.set(realm.getErrorConstructor(JSErrorType.Error), Strings.fromJavaString("isError"), isError);
    }
}
