package dev.loopscope.node.globals;

import dev.loopscope.js.JsValue;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.NodeTimers;
import dev.loopscope.node.TimerPromises;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.buffer.StringDecoder;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.children.ChildModule;
import dev.loopscope.node.context.AsyncHooks;
import dev.loopscope.node.context.DiagnosticsModule;
import dev.loopscope.node.crypto.CryptoModule;
import dev.loopscope.node.dns.DnsModules;
import dev.loopscope.node.events.EventsModule;
import dev.loopscope.node.fs.FsModules;
import dev.loopscope.node.fs.Paths;
import dev.loopscope.node.http.HttpModules;
import dev.loopscope.node.modules.Loader;
import dev.loopscope.node.net.NetModule;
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
import dev.loopscope.node.zlib.ZlibModule;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The built-in modules that are simulated, one line each. Any other is reported as unsupported. */
final class ModuleTable {
    private ModuleTable() {}

    static @Nullable Supplier<JsValue> factoryOf(String name) {
        return switch (name) {
            case "assert" -> () -> AssertModule.module(false);
            case "assert/strict" -> () -> AssertModule.module(true);
            case "async_hooks" -> AsyncHooks::module;
            case "buffer" -> NodeBuffer::module;
            case "cluster" -> ModuleTable::cluster;
            case "child_process" -> ChildModule::module;
            case "console" -> ModuleTable::console;
            case "crypto" -> CryptoModule::module;
            case "diagnostics_channel" -> DiagnosticsModule::module;
            case "dns" -> DnsModules::module;
            case "dns/promises" -> DnsModules::promises;
            case "events" -> EventsModule::module;
            case "fs" -> FsModules::module;
            case "fs/promises" -> FsModules::promises;
            case "http" -> HttpModules::http;
            case "https" -> HttpModules::https;
            case "module" -> Loader::module;
            case "net" -> NetModule::module;
            case "os" -> Machine::module;
            case "path" -> Paths::module;
            case "path/posix" -> () -> BuiltinModules.get("path");
            case "perf_hooks" -> PerfHooks::module;
            case "process" -> () -> NodeScope.current().process();
            case "querystring" -> QueryString::module;
            case "readline" -> ReadlineModules::module;
            case "readline/promises" -> ReadlineModules::promises;
            case "stream" -> StreamModules::module;
            case "stream/consumers" -> StreamModules::consumers;
            case "stream/promises" -> StreamModules::promises;
            case "stream/web" -> StreamModules::web;
            case "string_decoder" -> StringDecoder::module;
            case "timers" -> NodeTimers::module;
            case "timers/promises" -> TimerPromises::module;
            case "tty" -> ModuleTable::tty;
            case "url" -> UrlModule::module;
            case "util" -> UtilModule::module;
            case "util/types" -> UtilModule::types;
            case "v8" -> ModuleTable::v8;
            case "worker_threads" -> Threads::module;
            case "zlib" -> ZlibModule::module;
            // Libraries load these and seldom use them. Each of their exports is reported when it is used.
            case "dgram", "http2", "inspector", "tls", "vm" ->
                () -> Api.object().done();
            default -> null;
        };
    }

    private static JsValue console() {
        return Api.on(Api.builtin("console")).unsupported("console", "Console").done();
    }

    /** A program that forks no worker is the primary. */
    private static JsValue cluster() {
        return Api.object()
                .value("isPrimary", true)
                .value("isMaster", true)
                .value("isWorker", false)
                .value("worker", JsValue.UNDEFINED)
                .done();
    }

    private static JsValue v8() {
        return Api.object()
                .value(
                        "startupSnapshot",
                        Api.object()
                                .function("isBuildingSnapshot", call -> false)
                                .done())
                .done();
    }

    private static JsValue tty() {
        return Api.object().function("isatty", call -> false).done();
    }
}
