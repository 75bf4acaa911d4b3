package dev.loopscope.node.builtins;

import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.loop.World;
import dev.loopscope.web.GlobalScope;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Node's built-in modules. Each is made when a realm first asks for it. */
public final class BuiltinModules {
    /** The modules that are simulated. {@code node.globals} provides it, since it lies above them all. */
    public interface Table {
        @Nullable
        Supplier<JsValue> factoryOf(String name);
    }

    public static final World.Shared<Table> TABLE = World.Shared.provided();

    private static final String SCHEME = "node:";
    private static final RealmLocal<Map<String, JsValue>> MADE = new RealmLocal<>(realm -> new LinkedHashMap<>(4));

    private static final List<String> NAMES = List.of("""
            _http_agent _http_client _http_common _http_incoming _http_outgoing _http_server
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

    public static boolean isSimulated(String specifier) {
        return factoryOf(bare(specifier)) != null;
    }

    public static String urlOf(String specifier) {
        return SCHEME + bare(specifier);
    }

    static Optional<String> urlOfMade(JsValue module) {
        return Realm.current().get(MADE).entrySet().stream()
                .filter(made -> made.getValue().equals(module))
                .map(made -> SCHEME + made.getKey())
                .findFirst();
    }

    public static List<String> names() {
        return NAMES;
    }

    public static String bare(String specifier) {
        return specifier.startsWith(SCHEME) ? specifier.substring(SCHEME.length()) : specifier;
    }

    private static @Nullable Supplier<JsValue> factoryOf(String name) {
        return GlobalScope.of(Realm.current()).world().get(TABLE).factoryOf(name);
    }
}
