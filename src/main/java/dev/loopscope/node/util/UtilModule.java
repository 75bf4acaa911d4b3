package dev.loopscope.node.util;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Stacks;
import dev.loopscope.js.Symbols;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.js.values.ObjectKind;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.Warnings;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.fs.Paths;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.console.Format;
import dev.loopscope.web.console.Inspect;
import dev.loopscope.web.console.TerminalStyle;
import dev.loopscope.web.text.Utf8;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** The {@code util} module. */
public final class UtilModule {
    private static final Pattern TERMINAL_CODE =
            Pattern.compile("\\u001B(?:\\[[0-?]*+[ -/]*+[@-~]|][^\\u0007\\u001B]*+(?:\\u0007|\\u001B\\\\))");

    private static final RealmLocal<Map<String, String>> SCRIPT_IDS = new RealmLocal<>(realm -> new HashMap<>());

    private UtilModule() {}

    public static JsValue module() {
        Realm realm = Realm.current();
        return Api.object()
                .function("format", call -> Format.format(call.from(0)))
                .function("formatWithOptions", call -> Format.format(Check.options(call.arg(0)), call.from(1)))
                .value(
                        "inspect",
                        Api.on(realm.get(Inspect.FUNCTION))
                                .lazy("colors", TextStyles::table)
                                .lazy("styles", TerminalStyle::table)
                                .done())
                .value(
                        "promisify",
                        realm.newFunction("promisify", UtilModule::promisify).define("custom", Api.promisifyKey()))
                .function("callbackify", UtilModule::callbackify)
                .action("inherits", call -> {
                    Check.function(call.arg(0), "ctor")
                            .defineHidden("super_", Check.function(call.arg(1), "superCtor"));
                    call.arg(0).get("prototype").setPrototype(call.arg(1).get("prototype"));
                })
                .function("deprecate", UtilModule::deprecate)
                .function("debuglog", call -> Api.callback(unused -> {}).define("enabled", false))
                .function("getCallSites", UtilModule::callSites)
                .function("isArray", call -> call.arg(0).isArray())
                .function(
                        "isDeepStrictEqual",
                        call -> DeepEqual.test(
                                call.arg(2).toBoolean() ? DeepEqual.Mode.ANY_PROTOTYPE : DeepEqual.Mode.STRICT,
                                call.arg(0),
                                call.arg(1)))
                .function("stripVTControlCharacters", call -> TERMINAL_CODE
                        .matcher(Check.string(call.arg(0), "str"))
                        .replaceAll(""))
                .function("styleText", TextStyles::styleText)
                .function("toUSVString", call -> Utf8.wellFormed(call.text(0)))
                .promising("aborted", UtilModule::aborted)
                .lazy("types", () -> BuiltinModules.get("util/types"))
                .globals("TextEncoder", "TextDecoder")
                .done();
    }

    public static JsValue types() {
        Api types = Api.object();
        Object[] kinds = {
            "Date",
            ObjectKind.DATE,
            "RegExp",
            ObjectKind.REGEXP,
            "Map",
            ObjectKind.MAP,
            "Set",
            ObjectKind.SET,
            "WeakMap",
            ObjectKind.WEAK_MAP,
            "WeakSet",
            ObjectKind.WEAK_SET,
            "Promise",
            ObjectKind.PROMISE,
            "NativeError",
            ObjectKind.ERROR,
            "Proxy",
            ObjectKind.PROXY,
            "TypedArray",
            ObjectKind.TYPED_ARRAY,
            "ArrayBuffer",
            ObjectKind.ARRAY_BUFFER,
            "SharedArrayBuffer",
            ObjectKind.SHARED_ARRAY_BUFFER,
            "DataView",
            ObjectKind.DATA_VIEW,
            "MapIterator",
            ObjectKind.MAP_ITERATOR,
            "SetIterator",
            ObjectKind.SET_ITERATOR,
            "ArgumentsObject",
            ObjectKind.ARGUMENTS,
            "BoxedPrimitive",
            ObjectKind.BOXED,
            "ModuleNamespaceObject",
            ObjectKind.MODULE
        };
        for (int i = 0; i < kinds.length; i += 2) {
            Object kind = kinds[i + 1];
            types.function("is" + kinds[i], call -> ObjectKind.of(call.arg(0)) == kind);
        }
        for (String view : List.of(
                "Uint8",
                "Uint8Clamped",
                "Uint16",
                "Uint32",
                "Int8",
                "Int16",
                "Int32",
                "Float32",
                "Float64",
                "BigInt64",
                "BigUint64")) {
            types.function(
                    "is" + view + "Array", call -> Buffers.viewType(call.arg(0)).equals(view + "Array"));
        }
        for (String box : List.of("Number", "String", "Boolean", "BigInt", "Symbol")) {
            types.function(
                    "is" + box + "Object",
                    call -> call.arg(0).isObject()
                            && Reflection.unbox(call.arg(0)).typeOf().equalsIgnoreCase(box));
        }
        return types.function(
                        "isAsyncFunction", call -> functionKind(call.arg(0)).startsWith("Async"))
                .function(
                        "isGeneratorFunction", call -> functionKind(call.arg(0)).contains("Generator"))
                .function(
                        "isGeneratorObject",
                        call -> call.arg(0).get("next").isCallable()
                                && call.arg(0)
                                        .get(Symbols.TO_STRING_TAG)
                                        .toString()
                                        .endsWith("Generator"))
                .function("isArrayBufferView", call -> Buffers.isView(call.arg(0)))
                .function(
                        "isAnyArrayBuffer", call -> Buffers.isBufferSource(call.arg(0)) && !Buffers.isView(call.arg(0)))
                .done();
    }

    /** As in {@code error.stack}, there are only the frames of posted code. */
    private static List<JsValue> callSites(Call call) {
        return Stacks.running(call.realm()).stream()
                .limit(call.arg(0).isNumber() ? Check.integer(call.arg(0), "frameCount", 1, 200) : 10)
                .map(frame -> Api.on(OrdinaryObjects.create(JsValue.NULL))
                        .value("functionName", frame.getKey())
                        .value("scriptId", scriptIdOf(frame.getValue().file()))
                        .value(
                                "scriptName",
                                Paths.resolve(Disk.HOME, frame.getValue().file()))
                        .value("lineNumber", frame.getValue().line())
                        .value("columnNumber", frame.getValue().column())
                        .value("column", frame.getValue().column())
                        .done())
                .toList();
    }

    /** An id only tells one script from another. */
    private static String scriptIdOf(String file) {
        Map<String, String> ids = Realm.current().get(SCRIPT_IDS);
        ids.putIfAbsent(file, Integer.toString(ids.size() + 1));
        return Objects.requireNonNull(ids.get(file));
    }

    private static String functionKind(JsValue value) {
        return ObjectKind.of(value) == ObjectKind.FUNCTION ? Reflection.functionKind(value) : "";
    }

    private static JsValue promisify(Call call) {
        JsValue original = Check.function(call.arg(0), "original");
        JsValue given = original.get(Api.promisifyKey());
        if (given.toBoolean()) {
            return Check.function(given, "util.promisify.custom");
        }
        JsValue promisified = call.realm().newFunction(original.get("name").toString(), use -> {
            Deferred result = use.realm().newDeferred();
            List<JsValue> arguments = new ArrayList<>(use.from(0));
            arguments.add(Api.callback(done -> Async.settle(result, done.arg(0), done.arg(1))));
            Async.attempt(() -> original.apply(use.self(), arguments), result::reject);
            return result.promise();
        });
        OrdinaryObjects.defineFixed(promisified, "length", original.get("length"));
        return Api.on(promisified).valuesOf(original).done().defineHidden(Api.promisifyKey(), promisified);
    }

    private static JsValue callbackify(Call call) {
        JsValue original = Check.function(call.arg(0), "original");
        return call.realm().newFunction(original.get("name") + "Callbackified", Api.returningNothing(use -> {
            JsValue callback = Check.function(use.arg(Math.max(0, use.count() - 1)), "last argument");
            JsValue fulfilled = Api.callback(done ->
                    NodeScope.tick(callback.originalName(), () -> callback.call(use.self(), null, done.arg(0))));
            JsValue rejected = Api.callback(done ->
                    NodeScope.tick(callback.originalName(), () -> callback.call(use.self(), truthy(done.arg(0)))));
            original.apply(use.self(), use.from(0).subList(0, use.count() - 1)).invoke("then", fulfilled, rejected);
        }));
    }

    private static JsValue truthy(JsValue reason) {
        return reason.toBoolean()
                ? reason
                : NodeErrors.error("ERR_FALSY_VALUE_REJECTION", "Promise was rejected with falsy value")
                        .define("reason", reason);
    }

    private static JsValue deprecate(Call call) {
        JsValue original = Check.function(call.arg(0), "fn");
        boolean[] warned = {false};
        JsValue wrapper = OrdinaryObjects.constructor("deprecated", use -> {
            if (!warned[0]) {
                warned[0] = true;
                if (call.arg(2).isString()) {
                    Warnings.deprecate(call.text(2), call.text(1));
                } else {
                    Warnings.emit("DeprecationWarning", call.text(1));
                }
            }
            boolean constructs = OrdinaryObjects.inherits(use.self(), original)
                    && functionKind(original).equals("class");
            return constructs ? original.construct(use.from(0).toArray()) : original.apply(use.self(), use.from(0));
        });
        wrapper.set("prototype", original.get("prototype"));
        return wrapper;
    }

    private static JsValue aborted(Call call) {
        AbortSignal signal = call.peer(0, AbortSignal.CLASS);
        Deferred result = call.realm().newDeferred();
        if (signal.isAborted()) {
            result.resolve(JsValue.UNDEFINED);
        } else {
            JsValue listener = Api.callback(event -> result.resolve(event.arg(0)));
            call.arg(0).invoke("addEventListener", "abort", listener, Map.of("once", true));
        }
        // Node's is an async function that returns this promise.
        return call.realm().newDeferred().resolve(result.promise());
    }
}
