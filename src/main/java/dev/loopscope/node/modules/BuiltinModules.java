package dev.loopscope.node.modules;

import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.NodeTimers;
import dev.loopscope.node.TimerPromises;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.buffer.StringDecoder;
import dev.loopscope.node.crypto.CryptoModule;
import dev.loopscope.node.events.AsyncHooks;
import dev.loopscope.node.events.EventsModule;
import dev.loopscope.node.fs.FsModules;
import dev.loopscope.node.fs.Paths;
import dev.loopscope.node.process.Machine;
import dev.loopscope.node.readline.ReadlineModules;
import dev.loopscope.node.stream.StreamModules;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.threads.Threads;
import dev.loopscope.node.util.AssertModule;
import dev.loopscope.node.util.PerfHooks;
import dev.loopscope.node.util.QueryString;
import dev.loopscope.node.util.UrlModule;
import dev.loopscope.node.util.UtilModule;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Node's built-in modules. Each is made when a realm first asks for it. */
public final class BuiltinModules {
    private static final String SCHEME = "node:";
    private static final RealmLocal<Map<String, JsValue>> MADE = new RealmLocal<>(realm -> new LinkedHashMap<>(4));

    private static final List<String> NAMES = List.of("""
            assert assert/strict async_hooks buffer child_process cluster console constants crypto dgram
            diagnostics_channel dns dns/promises domain events fs fs/promises http http2 https inspector
            inspector/promises module net os path path/posix path/win32 perf_hooks process punycode querystring
            readline readline/promises repl stream stream/consumers stream/promises stream/web string_decoder sys timers
            timers/promises tls trace_events tty url util util/types v8 vm wasi worker_threads zlib
            node:sea node:sqlite node:test node:test/reporters""".split("\\s+"));

    private BuiltinModules() {}

    public static boolean isBuiltin(String specifier) {
        return NAMES.contains(specifier) || NAMES.contains(bare(specifier));
    }

    public static JsValue get(String specifier) {
        String name = bare(specifier);
        Map<String, JsValue> made = Realm.current().get(MADE);
        JsValue module = made.get(name);
        if (module == null) {
            Supplier<JsValue> factory = factoryOf(name);
            if (factory == null) {
                return new MissingModule(SCHEME + name).toJs();
            }
            module = factory.get();
            made.put(name, module);
            if (module.peer(HostObject.class) == null && !name.equals("path/posix")) {
                StandIns.putBehind(module, name);
            }
        }
        return module;
    }

    static boolean isSimulated(String specifier) {
        return factoryOf(bare(specifier)) != null;
    }

    static String urlOf(String specifier) {
        return SCHEME + bare(specifier);
    }

    static Optional<String> urlOfMade(JsValue module) {
        return Realm.current().get(MADE).entrySet().stream()
                .filter(made -> made.getValue().equals(module))
                .map(made -> SCHEME + made.getKey())
                .findFirst();
    }

    static List<String> names() {
        return NAMES;
    }

    static String bare(String specifier) {
        return specifier.startsWith(SCHEME) ? specifier.substring(SCHEME.length()) : specifier;
    }

    private static @Nullable Supplier<JsValue> factoryOf(String name) {
        return switch (name) {
            case "assert" -> () -> AssertModule.module(false);
            case "assert/strict" -> () -> AssertModule.module(true);
            case "buffer" -> NodeBuffer::module;
            case "crypto" -> CryptoModule::module;
            case "fs" -> FsModules::module;
            case "fs/promises" -> FsModules::promises;
            case "perf_hooks" -> PerfHooks::module;
            case "querystring" -> QueryString::module;
            case "stream" -> StreamModules::module;
            case "stream/consumers" -> StreamModules::consumers;
            case "stream/promises" -> StreamModules::promises;
            case "stream/web" ->
                () -> Api.object()
                        .globals(
                                "ReadableStream",
                                "WritableStream",
                                "TransformStream",
                                "TextEncoderStream",
                                "TextDecoderStream",
                                "ReadableStreamDefaultReader",
                                "ReadableStreamDefaultController",
                                "WritableStreamDefaultWriter",
                                "WritableStreamDefaultController",
                                "TransformStreamDefaultController",
                                "ByteLengthQueuingStrategy",
                                "CountQueuingStrategy")
                        .done();
            case "string_decoder" -> StringDecoder::module;
            case "url" -> UrlModule::module;
            case "util" -> UtilModule::module;
            case "util/types" -> UtilModule::types;
            case "worker_threads" -> Threads::module;
            case "async_hooks" -> AsyncHooks::module;
            case "console" ->
                () -> Api.on(Api.builtin("console"))
                        .unsupported("console", "Console")
                        .done();
            case "events" -> EventsModule::module;
            case "module" -> () -> NodeScope.current().loader().commonJs().module();
            case "os" -> Machine::module;
            case "path" -> Paths::module;
            case "path/posix" -> () -> get("path");
            case "process" -> () -> NodeScope.current().process();
            case "readline" -> ReadlineModules::module;
            case "readline/promises" -> ReadlineModules::promises;
            case "tty" -> () -> Api.object().function("isatty", call -> false).done();
            case "timers" -> NodeTimers::module;
            case "timers/promises" -> TimerPromises::module;
            default -> null;
        };
    }
}
