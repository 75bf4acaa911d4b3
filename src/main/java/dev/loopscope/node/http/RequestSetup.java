package dev.loopscope.node.http;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.context.Channel;
import dev.loopscope.node.net.NetArguments;
import dev.loopscope.node.stream.Streams;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.util.UrlModule;
import dev.loopscope.web.url.api.UrlObject;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The constructor of {@code http.ClientRequest}: it checks the options, sets the headers, and asks for a socket. */
final class RequestSetup {
    private static final Set<String> WITHOUT_BODY = Set.of("GET", "HEAD", "DELETE", "OPTIONS", "TRACE", "CONNECT");

    private final ClientRequest request;
    private final JsValue self;
    private final JsValue options;
    private final JsValue callback;

    RequestSetup(ClientRequest request, Call call) {
        NetArguments given = argumentsOf(call);
        this.request = request;
        this.self = request.self;
        this.options = given.options();
        this.callback = given.callback();
    }

    /** A copy of the options, over those that a URL before them stands for. */
    static NetArguments argumentsOf(Call call) {
        JsValue first = call.arg(0);
        boolean hasUrl = first.isString()
                || (first.get("href").toBoolean()
                        && first.get("protocol").toBoolean()
                        && first.get("auth").isUndefined()
                        && first.get("path").isUndefined());
        JsValue given = call.arg(hasUrl ? 1 : 0);
        Api options = Api.on(OrdinaryObjects.create(JsValue.NULL));
        if (hasUrl) {
            options.valuesOf(UrlModule.toHttpOptions(
                    first.isString()
                            ? call.realm().constructorOf(UrlObject.CLASS).construct(first)
                            : first));
        }
        return given.isCallable()
                ? new NetArguments(options.done(), given)
                : new NetArguments(options.valuesOf(given).done(), call.arg(hasUrl ? 2 : 1));
    }

    void start() {
        request.init(JsValue.UNDEFINED);
        JsValue usualAgent =
                or(options.get("_defaultAgent"), BuiltinModules.get("http").get("globalAgent"));
        JsValue agent = agent(usualAgent);
        JsValue protocol = or(options.get("protocol"), usualAgent.get("protocol"));
        JsValue expected = or(agent.get("protocol"), usualAgent.get("protocol"));
        if (options.get("path").toBoolean()) {
            request.path = JsValue.of(ClientRequest.checkedPath(options.get("path")));
        }
        if (!protocol.equals(expected)) {
            throw NodeErrors.raise(NodeErrors.typeError(
                    "ERR_INVALID_PROTOCOL",
                    "Protocol \"" + protocol + "\" not supported. Expected \"" + expected + "\""));
        }
        JsValue usualPort = or(options.get("defaultPort"), agent.get("defaultPort"));
        options.set("port", or(options.get("port"), or(usualPort, JsValue.of(80))));
        options.set(
                "host", host("hostname").toBoolean() ? host("hostname") : or(host("host"), JsValue.of("localhost")));
        describe(agent, protocol);
        setHeaders(usualPort);
        request.uniqueNames = HeaderTable.uniqueNames(options.get("uniqueHeaders"));
        if (agent.toBoolean()) {
            agent.invoke("addRequest", self, options);
        } else {
            connectWithoutAgent();
        }
        Channel.publish("http.client.request.created", () -> Map.of("request", self));
    }

    private JsValue agent(JsValue usual) {
        JsValue agent = options.get("agent");
        if (Check.isFalse(agent)) {
            return usual.get("constructor").construct();
        } else if (agent.isNullish()) {
            return options.get("createConnection").isCallable() ? agent : usual;
        } else if (!agent.get("addRequest").isCallable()) {
            throw NodeErrors.invalidType("options.agent", "one of Agent-like Object, undefined, or false", agent);
        }
        return agent;
    }

    private void describe(JsValue agent, JsValue protocol) {
        if (!options.get("timeout").isUndefined()) {
            self.set("timeout", NetArguments.duration(options.get("timeout"), "timeout"));
        }
        Streams.destroyOnAbort(self, Check.signal(options));
        options.delete("signal");
        JsValue given = options.get("method");
        String method =
                given.isNullish() || Check.string(given, "options.method").isEmpty()
                        ? "GET"
                        : HttpErrors.token(given, "Method").toUpperCase(Locale.ROOT);
        Api.on(self)
                .value("agent", agent)
                .value("socketPath", options.get("socketPath"))
                .value("method", method)
                .value("maxHeaderSize", HttpErrors.countOption(options, "maxHeaderSize", JsValue.UNDEFINED))
                .value("insecureHTTPParser", HttpErrors.flagOption(options, "insecureHTTPParser"))
                .value("joinDuplicateHeaders", HttpErrors.flagOption(options, "joinDuplicateHeaders"))
                .value("aborted", false)
                .value("upgradeOrConnect", false)
                .value("parser", null)
                .value("maxHeadersCount", null)
                .value("reusedSocket", false)
                .value("host", options.get("host"))
                .value("protocol", protocol);
        if (callback.toBoolean()) {
            self.invoke("once", "response", callback);
        }
        request.mayChunk = !WITHOUT_BODY.contains(method);
        // An agent with a limit hands a socket on to the request that waits for it, even if it keeps none idle.
        request.keepsAlive = !agent.toBoolean()
                || agent.get("keepAlive").toBoolean()
                || Double.isFinite(agent.get("maxSockets").toNumber());
        request.isLast = !request.keepsAlive;
    }

    private void setHeaders(JsValue usualPort) {
        boolean bare = Check.isFalse(options.get("setDefaultHeaders"));
        request.omitsConnection = bare;
        request.omitsLength = bare;
        request.omitsEncoding = bare;
        JsValue headers = options.get("headers");
        if (headers.isArray()) {
            request.storeHead(HeaderTable.fieldsOf(headers));
            return;
        } else if (headers.isObject()) {
            headers.keys().forEach(name -> self.invoke("setHeader", name, headers.get(name)));
        }
        if (!request.table.get("host").toBoolean()
                && (options.get("setHost").isUndefined()
                        ? !bare
                        : options.get("setHost").toBoolean())) {
            String host = options.get("host").toText();
            boolean isV6 = host.indexOf(':') != host.lastIndexOf(':') && !host.startsWith("[");
            boolean isUsual = JsValue.of(options.get("port").toNumber()).equals(usualPort);
            self.invoke(
                    "setHeader",
                    "Host",
                    (isV6 ? "[" + host + "]" : host)
                            + (isUsual ? "" : ":" + options.get("port").toText()));
        }
        if (options.get("auth").toBoolean()
                && !request.table.get("authorization").toBoolean()) {
            self.invoke(
                    "setHeader",
                    "Authorization",
                    "Basic " + Base64.getEncoder().encodeToString(MessageReader.bytesOf(options.get("auth"))));
        }
        if (request.table.get("expect").toBoolean()) {
            request.storeHead(request.table.fields());
        }
    }

    private void connectWithoutAgent() {
        request.isLast = true;
        request.keepsAlive = false;
        options.set("path", options.get("socketPath"));
        HttpAgent.create(
                done -> Async.orElse(
                        () -> options.invoke("createConnection", options, done),
                        error -> done.call(JsValue.UNDEFINED, error)),
                socket -> self.invoke("onSocket", socket),
                error -> NodeScope.tick("error", () -> request.fail(error)));
    }

    private JsValue host(String name) {
        JsValue host = options.get(name);
        if (!host.isNullish() && !host.isString()) {
            throw NodeErrors.invalidType("options." + name, "of type string or one of undefined or null", host);
        }
        return host;
    }

    static JsValue or(JsValue value, Object otherwise) {
        return value.toBoolean() ? value : JsValue.of(otherwise);
    }
}
