package dev.loopscope.node.process;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.Unsupported;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The imaginary machine, the same in every run: the {@code os} module and the figures in {@code process}. */
public final class Machine {

    private static final int CORES = 4;
    private static final long MB = 1 << 20;
    private static final String HOME = Disk.USER_HOME;
    private static final Pattern UTC = Pattern.compile("(Etc/)?(UTC|GMT)|");

    private Machine() {}

    public static JsValue module() {
        Api os = Api.object().value("EOL", "\n").value("devNull", "/dev/null");
        String[] facts = {
            "platform",
            "linux",
            "type",
            "Linux",
            "arch",
            "x64",
            "machine",
            "x86_64",
            "release",
            "6.1.0",
            "hostname",
            "loopscope",
            "homedir",
            HOME,
            "tmpdir",
            "/tmp",
            "endianness",
            "LE"
        };
        for (int i = 0; i < facts.length; i += 2) {
            String fact = facts[i + 1];
            os.function(facts[i], call -> fact);
        }
        return os.function("availableParallelism", call -> CORES)
                .function(
                        "cpus",
                        call -> Stream.generate(Machine::core).limit(CORES).toList())
                .function("totalmem", call -> 8192 * MB)
                .function("freemem", call -> 4096 * MB)
                .function("uptime", call -> NodeScope.current().nowMs() / 1000)
                .function("loadavg", call -> List.of(0, 0, 0))
                .function(
                        "networkInterfaces",
                        call -> Map.of(
                                "lo",
                                List.of(
                                        loopback("127.0.0.1", "255.0.0.0", "IPv4", 8),
                                        loopback("::1", "ffff:".repeat(7) + "ffff", "IPv6", 128)
                                                .define("scopeid", 0))))
                .function("userInfo", call -> Api.object()
                        .value("uid", 1000)
                        .value("gid", 1000)
                        .value("username", "node")
                        .value("homedir", HOME)
                        .value("shell", "/bin/sh")
                        .done())
                .done();
    }

    public static JsValue navigator() {
        return Api.object()
                .value("hardwareConcurrency", CORES)
                .value("language", "en-US")
                .value("languages", List.of("en-US"))
                .value("userAgent", "Node.js/24")
                .value("platform", "linux")
                .getter("locks", self -> {
                    throw NodeErrors.unsupported("navigator.locks in Node");
                })
                .done();
    }

    /** Its values turn into strings, as a real environment's do. */
    static JsValue environment() {
        JsValue handler = Api.object()
                .function("set", call -> {
                    String value = call.text(2);
                    if (call.arg(1).toString().equals("TZ")
                            && !UTC.matcher(value).matches()) {
                        Unsupported.note(NodeScope.current(), "a time zone in process.env.TZ");
                    }
                    call.arg(0).define(call.arg(1), value);
                    return true;
                })
                .done();
        return Api.builtin("Proxy").construct(Realm.current().newObject(), handler);
    }

    static JsValue versions() {
        return Api.object()
                .value("node", ProcessObject.VERSION)
                .value("icu", "78.3")
                .value("llhttp", "9.4.1")
                .value("modules", "137")
                .value("napi", "10")
                .value("openssl", "3.6.5")
                .value("undici", "7.25.0")
                .value("uv", "1.52.1")
                .value("v8", "13.6.233.17")
                .value("zlib", "1.3.2")
                .done();
    }

    /** Memory is not simulated, so a program that asks is told, and gets the figures of an idle process. */
    static JsValue memoryUsage() {
        JsValue usage = OrdinaryObjects.function("memoryUsage", call -> {
            Unsupported.note(NodeScope.current(), "process.memoryUsage");
            return Api.object()
                    .value("rss", 40 * MB)
                    .value("heapTotal", 6 * MB)
                    .value("heapUsed", 4 * MB)
                    .value("external", MB)
                    .value("arrayBuffers", 0)
                    .done();
        });
        return Api.on(usage)
                .function("rss", call -> usage.call(JsValue.UNDEFINED).get("rss"))
                .done();
    }

    private static JsValue loopback(String address, String mask, String family, int prefix) {
        return Api.object()
                .value("address", address)
                .value("netmask", mask)
                .value("family", family)
                .value("mac", "00:00:00:00:00:00")
                .value("internal", true)
                .value("cidr", address + "/" + prefix)
                .done();
    }

    private static JsValue core() {
        Api times = Api.object();
        List.of("user", "nice", "sys", "idle", "irq").forEach(mode -> times.value(mode, 0));
        return Api.object()
                .value("model", "Loopscope virtual CPU")
                .value("speed", 3000)
                .value("times", times.done())
                .done();
    }
}
