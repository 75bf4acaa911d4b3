package dev.loopscope.node.dns;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.ThreadPool;
import dev.loopscope.node.Warnings;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.net.Ip;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code dns} and {@code dns/promises}: only {@code lookup}, which unlike {@code resolve} takes a thread of the pool. */
public final class DnsModules {
    private static final RealmLocal<DnsModules> OF_REALM = new RealmLocal<>(realm -> new DnsModules());
    private static final List<Object> FAMILIES = List.of(0, 4, 6);
    private static final List<Object> ORDERS = List.of("verbatim", "ipv4first", "ipv6first");
    private static final int V4MAPPED = 8;
    private static final int ALL = 16;
    private static final int ADDRCONFIG = 32;
    private static final String ERRORS = """
            NODATA FORMERR SERVFAIL NOTFOUND NOTIMP REFUSED BADQUERY BADNAME BADFAMILY BADRESP CONNREFUSED TIMEOUT FILE
            NOMEM DESTRUCTION BADSTR BADFLAGS NONAME BADHINTS NOTINITIALIZED LOADIPHLPAPI ADDRGETNETWORKPARAMS CANCELLED""";

    private record Query(JsValue host, int family, boolean all) {}

    /** A name has one address here, so the order changes nothing. */
    private JsValue defaultOrder = JsValue.of("verbatim");

    private DnsModules() {}

    public static JsValue module() {
        Api dns = common().action("lookup", DnsModules::lookupWithCallback);
        Api.on(dns.done().get("lookup"))
                .promising(Api.promisifyKey(), call -> lookupWithPromise(call.arg(0), call.arg(1)));
        return dns.value("ADDRCONFIG", ADDRCONFIG)
                .value("ALL", ALL)
                .value("V4MAPPED", V4MAPPED)
                .lazy("promises", () -> BuiltinModules.get("dns/promises"))
                .done();
    }

    public static JsValue promises() {
        return common().function("lookup", call -> {
                    // Unlike the other, it does not take "IPv4".
                    if (call.arg(1).get("family").isString()) {
                        Check.oneOf(call.arg(1).get("family"), "options.family", FAMILIES);
                    }
                    return lookupWithPromise(call.arg(0), call.arg(1));
                })
                .done();
    }

    private static Api common() {
        DnsModules state = Realm.current().get(OF_REALM);
        Api dns = Api.object()
                .function("getDefaultResultOrder", call -> state.defaultOrder)
                .action(
                        "setDefaultResultOrder",
                        call -> state.defaultOrder = Check.oneOf(call.arg(0), "dnsOrder", ORDERS))
                .value("EOF", "EOF");
        Pattern.compile("\\s+").splitAsStream(ERRORS).forEach(name -> dns.value(name, "E" + name));
        return dns;
    }

    private static void lookupWithCallback(Call call) {
        boolean hasOptions = !call.arg(1).isCallable();
        checkHost(call.arg(0));
        JsValue callback = Check.function(call.arg(hasOptions ? 2 : 1), "callback");
        Query query = queryOf(call.arg(0), hasOptions ? call.arg(1) : JsValue.UNDEFINED);
        BiConsumer<JsValue, JsValue> answer = (error, found) -> {
            if (!error.isNull()) {
                Api.tryCall(callback, error);
            } else if (query.all) {
                Api.tryCall(callback, error, found);
            } else {
                Api.tryCall(callback, error, found.get("address"), found.get("family"));
            }
        };
        JsValue known = literal(query);
        if (known != null) {
            NodeScope.tick("dns.lookup", () -> answer.accept(JsValue.NULL, known));
        } else {
            askPool(query, answer);
        }
    }

    private static JsValue lookupWithPromise(JsValue host, JsValue options) {
        checkHost(host);
        Query query = queryOf(host, options);
        Deferred promise = Realm.current().newDeferred();
        JsValue known = literal(query);
        if (known != null) {
            return promise.resolve(known);
        }
        askPool(query, (error, found) -> Async.settle(promise, error, found));
        return promise.promise();
    }

    private static void checkHost(JsValue host) {
        if (host.toBoolean()) {
            Check.string(host, "hostname");
        }
    }

    private static Query queryOf(JsValue host, JsValue options) {
        if (options.isNumber()) {
            return new Query(host, Check.oneOf(options, "family", FAMILIES).toInt32(), false);
        } else if (!options.isNullish() && !options.isObject()) {
            throw NodeErrors.invalidType("options", "of type object or integer", options);
        }
        JsValue hints = options.get("hints");
        if (!hints.isNullish() && ((int) Check.number(hints, "options.hints") & ~(V4MAPPED | ALL | ADDRCONFIG)) != 0) {
            throw NodeErrors.invalidValue("hints", JsValue.of(hints.toUint32()), "is invalid");
        }
        JsValue family = options.get("family");
        if (family.toString().matches("IPv[46]")) {
            family = JsValue.of(family.toString().endsWith("4") ? 4 : 6);
        } else if (!family.isNullish()) {
            Check.oneOf(family, "options.family", FAMILIES);
        }
        for (String flag : List.of("all", "verbatim")) {
            if (!options.get(flag).isNullish() && !options.get(flag).isBoolean()) {
                throw NodeErrors.invalidType("options." + flag, "of type boolean", options.get(flag));
            }
        }
        if (!options.get("order").isNullish()) {
            Check.oneOf(options.get("order"), "options.order", ORDERS);
        }
        return new Query(host, family.toInt32(), options.get("all").toBoolean());
    }

    /** The answer, if the host is an address already or is empty. */
    private static @Nullable JsValue literal(Query query) {
        if (!query.host.toBoolean()) {
            Warnings.deprecate(
                    "DEP0118",
                    "The provided hostname \"" + query.host + "\" is not a valid hostname, and is supported in the"
                            + " dns module solely for compatibility.");
            return query.all ? JsValue.of(List.of()) : entry(null, query.family == 6 ? 6 : 4);
        }
        int family = Ip.versionOf(query.host.toText());
        return family == 0 ? null : answerOf(query, List.of(new Hosts.Address(query.host.toText(), family)));
    }

    private static void askPool(Query query, BiConsumer<JsValue, JsValue> done) {
        String host = query.host.toText();
        List<Hosts.Address> found =
                NodeScope.current().world().get(Hosts.OF_RUN).resolve(host, query.family);
        ThreadPool.submit(new ThreadPool.Request("dns.lookup", "GETADDRINFOREQWRAP", 1, Cost.POOL_TRIP.ps()), () -> {
            if (found.isEmpty()) {
                done.accept(notFound(host), JsValue.UNDEFINED);
            } else {
                done.accept(JsValue.NULL, answerOf(query, found));
            }
        });
    }

    private static JsValue answerOf(Query query, List<Hosts.Address> found) {
        List<JsValue> entries = found.stream()
                .map(address -> entry(address.text(), address.family()))
                .toList();
        return query.all ? JsValue.of(entries) : entries.get(0);
    }

    private static JsValue entry(@Nullable String address, int family) {
        return Api.object().value("address", address).value("family", family).done();
    }

    private static JsValue notFound(String host) {
        return NodeErrors.plain("getaddrinfo ENOTFOUND " + host)
                .define("errno", -3008)
                .define("code", "ENOTFOUND")
                .define("syscall", "getaddrinfo")
                .define("hostname", host);
    }
}
