package dev.loopscope.web.fetch;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.web.Dictionary;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.events.AbortSignal;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.url.Url;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Request, and {@code fetch}. */
public final class Request extends Body {
    /** The options that only travel with a request, each with its default. */
    private static final List<Map.Entry<String, String>> OPTIONS = List.of(
            Map.entry("referrer", "about:client"),
            Map.entry("referrerPolicy", ""),
            Map.entry("mode", "cors"),
            Map.entry("credentials", "same-origin"),
            Map.entry("cache", "default"),
            Map.entry("redirect", "follow"),
            Map.entry("integrity", ""),
            Map.entry("duplex", "half"));

    public static final HostClass<Request> CLASS = HostClass.of("Request", Request.class, null, members -> {
        members.constructor(1, Request::construct)
                .getter("method", request -> request.method)
                .getter("url", request -> request.url.href())
                .getter("destination", request -> "navigate".equals(request.options.get("mode")) ? "document" : "")
                .getter("keepalive", request -> request.keepalive)
                .getter("signal", request -> request.signal)
                .method("clone", 0, Request::copy)
                .with(Body::declare);
        OPTIONS.forEach(option -> members.getter(option.getKey(), request -> request.options.get(option.getKey())));
    });

    private static final Set<String> KNOWN_METHODS = Set.of("DELETE", "GET", "HEAD", "OPTIONS", "POST", "PUT");
    private static final Set<String> BARRED_METHODS = Set.of("CONNECT", "TRACE", "TRACK");

    private final Url url;
    private final Map<String, String> options = new HashMap<>();
    private final AbortSignal signal = new AbortSignal(GlobalScope.current());
    private String method = "GET";
    private boolean keepalive;

    private Request(Url url) {
        this.url = url;
        OPTIONS.forEach(option -> options.put(option.getKey(), option.getValue()));
    }

    public static <T extends GlobalScope> void declareFetch(Members<T> members) {
        members.promising("fetch", 1, (scope, call) -> construct(call).fetch(scope))
                .exposes(CLASS, Response.CLASS, Headers.CLASS, FormData.CLASS, WebSocket.CLASS, CloseEvent.CLASS);
    }

    /** That request, in the running realm. */
    public static Request of(HttpRequest http) {
        Request request = new Request(http.url());
        request.method = http.method();
        request.headers = Headers.of(http.headers(), true);
        request.options.putAll(http.options());
        request.setContent(http.body());
        return request;
    }

    /** The request for a page, as a service worker sees it. */
    public static Request ofNavigation(HttpRequest http) {
        Request request = of(http);
        request.options.put("mode", "navigate");
        return request;
    }

    /** A Request itself, or one for that address. */
    public static Request from(Call call, JsValue input) {
        Request request = input.peer(Request.class);
        return request != null ? request : new Request(parse(call, input.toText()));
    }

    /** The standard's methods in upper case; any other as it is. */
    public static String normalize(String method) {
        String upper = method.toUpperCase(Locale.ROOT);
        return KNOWN_METHODS.contains(upper) ? upper : method;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** As it goes over the network, with that body. */
    public HttpRequest toHttp(@Nullable Blob body) {
        return new HttpRequest(method, url, headers.pairs(), Map.copyOf(options), body);
    }

    private static Request construct(Call call) {
        Request given = from(call, call.arg(0));
        Request request = given.withSameOptions();
        Dictionary init = new Dictionary(call, call.arg(1), "RequestInit");
        request.options.replaceAll((key, value) -> init.text(key, value));
        request.keepalive |= init.value().get("keepalive").toBoolean();
        request.setMethod(call, init.text("method", given.method));
        JsValue signalOption = init.value().get("signal");
        AbortSignal signal = signalOption.isUndefined() ? given.signal : signalOption.peer(AbortSignal.class);
        if (signal != null) {
            request.signal.follow(signal);
        } else if (!signalOption.isNull()) {
            throw call.typeError(
                    "Failed to read the 'signal' property from 'RequestInit': Failed to convert value to 'AbortSignal'.");
        }
        JsValue headers = init.value().get("headers");
        request.headers =
                headers.isUndefined() ? Headers.of(given.headers.pairs(), false) : new Headers().fill(call, headers);
        JsValue body = init.value().get("body");
        if ((!body.isNullish() || given.hasBody()) && (request.method.equals("GET") || request.method.equals("HEAD"))) {
            throw failure(call, "Request with GET/HEAD method cannot have body.");
        } else if (!body.isNullish()) {
            request.setBody(call, body);
        } else if (given.isUnusable()) {
            throw failure(call, "Cannot construct a Request with a Request object that has already been used.");
        } else {
            request.takeBodyOf(given);
        }
        return request;
    }

    private static Url parse(Call call, String address) {
        Url url = Url.parse(address, GlobalScope.of(call.realm()).baseUrl());
        if (url == null) {
            throw failure(call, "Failed to parse URL from " + address);
        } else if (url.hasCredentials()) {
            throw failure(call, "Request cannot be constructed from a URL that includes credentials: " + address);
        }
        return url;
    }

    private static RuntimeException failure(Call call, String reason) {
        return GlobalScope.of(call.realm()).isBrowser() ? call.typeError(reason) : JsError.typeError(reason);
    }

    private static JsValue networkError(GlobalScope scope) {
        if (scope.isBrowser()) {
            return JsError.valueOf(JsError.typeError("Failed to fetch"));
        }
        JsValue cause = JsError.valueOf(JsError.error("other side closed"))
                .define("name", "SocketError")
                .define("code", "UND_ERR_SOCKET");
        return JsError.valueOf(JsError.typeError("fetch failed")).defineHidden("cause", cause);
    }

    private void setMethod(Call call, String given) {
        if (!Headers.isToken(given)) {
            throw failure(call, "'" + given + "' is not a valid HTTP method.");
        } else if (BARRED_METHODS.contains(given.toUpperCase(Locale.ROOT))) {
            throw failure(call, "'" + given + "' HTTP method is unsupported.");
        }
        method = normalize(given);
    }

    private Request withSameOptions() {
        Request request = new Request(url);
        request.options.putAll(options);
        request.method = method;
        request.keepalive = keepalive;
        return request;
    }

    private Request copy(Call call) {
        checkCloneable(call);
        Request request = withSameOptions();
        request.signal.follow(signal);
        request.copyFrom(this);
        return request;
    }

    private JsValue fetch(GlobalScope scope) {
        signal.throwIfAborted();
        Deferred result = scope.realm().newDeferred();
        signal.whenAborted(() -> result.reject(signal.reason()));
        readAll(
                body -> {
                    Network.Exchange exchange = Network.of(scope).send(toHttp(body), "fetch", answer -> {
                        if (answer.isError()) {
                            result.reject(networkError(scope));
                        } else {
                            Response response = Response.of(answer);
                            response.failWith(signal);
                            result.resolve(response);
                        }
                    });
                    signal.whenAborted(exchange::abort);
                },
                result::reject);
        return result.promise();
    }
}
