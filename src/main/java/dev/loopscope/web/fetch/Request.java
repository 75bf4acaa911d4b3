package dev.loopscope.web.fetch;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.Dialect;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.InParallel;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.streams.ReadableStream;
import dev.loopscope.web.url.Url;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Request, and {@code fetch}. */
@Touches(Touch.PAGE)
public final class Request extends Body {

    public static final HostClass<Request> CLASS = HostClass.of("Request", Request.class, null, members -> {
        members.constructor(1, Request::construct)
                .getter("method", request -> request.method)
                .getter("url", request -> request.url.href())
                .getter("destination", request -> request.options.getOrDefault("destination", ""))
                .getter("keepalive", request -> request.keepalive)
                .getter("signal", request -> request.signal)
                .method("clone", 0, Request::copy)
                .with(Body::declare);
        for (RequestOption option : RequestOption.values()) {
            if (option != RequestOption.PRIORITY) {
                members.getter(option.key, request -> option.in(request.options));
            }
        }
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
    }

    public static <T extends GlobalScope> void declareFetch(Members<T> members) {
        members.promising("fetch", 1, (scope, call) -> construct(call).fetch(scope))
                .touching(Touch.PAGE, "fetch")
                .exposes(CLASS, Response.CLASS, Headers.CLASS, FormData.CLASS, WebSocket.CLASS, CloseEvent.CLASS);
    }

    /** That request, in the running realm. */
    public static Request of(HttpRequest http) {
        Request request = new Request(http.url());
        request.method = http.method();
        request.headers = Headers.of(http.headers(), HeaderGuard.IMMUTABLE);
        request.options.putAll(http.options());
        request.setContent(http.body(), true);
        return request;
    }

    /** A Request itself, or one for that address. */
    public static Request from(Call call, JsValue input) {
        Request request = input.peer(Request.class);
        return request != null ? request : new Request(parse(call, input.toText()));
    }

    /** True for a method that script may never send. */
    public static boolean isBarred(String method) {
        return BARRED_METHODS.contains(method.toUpperCase(Locale.ROOT));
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
        return new HttpRequest(method, url, headers.pairsAsAdded(), Map.copyOf(options), body, headers.spellings());
    }

    private static Request construct(Call call) {
        Request given = from(call, call.arg(0));
        Dictionary init = new Dictionary(call, call.arg(1), "RequestInit");
        Request request = new Request(given.url);
        request.readOptions(init, given);
        AbortSignal signal = init.value().get("signal").isUndefined()
                ? given.signal
                : init.peer("signal", AbortSignal.class, "AbortSignal", true);
        if (signal != null) {
            request.signal.followForRequest(signal);
        }
        HeaderGuard guard = RequestOption.MODE.in(request.options).equals("no-cors")
                ? HeaderGuard.NO_CORS_REQUEST
                : HeaderGuard.REQUEST;
        JsValue headers = init.value().get("headers");
        request.headers = headers.isUndefined()
                ? new Headers(guard).addAll(given.headers)
                : new Headers(guard).fill(call, headers);
        request.readBody(init, given);
        return request;
    }

    private void readOptions(Dictionary init, Request given) {
        Call call = init.call();
        for (RequestOption option : RequestOption.values()) {
            options.put(option.key, option.read(init, given.options));
        }
        options.computeIfPresent(
                RequestOption.REFERRER.key,
                (key, address) -> address.isEmpty() || address.equals("about:client")
                        ? address
                        : parse(call, address).href());
        JsValue keeps = init.value().get("keepalive");
        keepalive = keeps.isUndefined() ? given.keepalive : keeps.toBoolean();
        setMethod(call, init.text("method", given.method));
        String mode = RequestOption.MODE.in(options);
        if (mode.equals("navigate") && !init.value().get("mode").isUndefined()) {
            throw Dialect.typeError(
                    call,
                    "Cannot construct a Request with a RequestInit whose mode member is set as 'navigate'.",
                    "Request constructor: invalid request mode navigate.");
        } else if (mode.equals("no-cors") && !Set.of("GET", "HEAD", "POST").contains(method)) {
            throw failure(call, "'" + method + "' is unsupported in no-cors mode.");
        } else if (RequestOption.CACHE.in(options).equals("only-if-cached") && !mode.equals("same-origin")) {
            throw failure(call, "'only-if-cached' can be set only with 'same-origin' mode");
        }
    }

    private void readBody(Dictionary init, Request given) {
        Call call = init.call();
        JsValue body = init.value().get("body");
        if ((!body.isNullish() || given.hasBody()) && (method.equals("GET") || method.equals("HEAD"))) {
            throw failure(call, "Request with GET/HEAD method cannot have body.");
        } else if (IterableBody.isStreamed(body) && init.value().get("duplex").isUndefined()) {
            throw Dialect.typeError(
                    call,
                    "The `duplex` member must be specified for a request with a streaming body",
                    "RequestInit: duplex option is required when sending a body.");
        } else if (!body.isNullish()) {
            setBody(call, body);
        } else if (given.isUnusable()) {
            throw failure(call, "Cannot construct a Request with a Request object that has already been used.");
        } else {
            takeBodyOf(given);
        }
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
        return Dialect.typeError(call, reason, reason);
    }

    private static JsValue networkError(GlobalScope scope) {
        if (!scope.has(Quirk.NODE_WORDING)) {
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
        } else if (isBarred(given)) {
            throw failure(call, "'" + given + "' HTTP method is unsupported.");
        }
        method = normalize(given);
    }

    private Request copy(Call call) {
        checkCloneable(call);
        Request request = new Request(url);
        request.options.putAll(options);
        request.method = method;
        request.keepalive = keepalive;
        request.signal.followForRequest(signal);
        request.copyFrom(this);
        return request;
    }

    private JsValue fetch(GlobalScope scope) {
        signal.throwIfAborted();
        Deferred result = scope.realm().newDeferred();
        signal.whenAborted(() -> result.reject(signal.reason()));
        if (arriving() == null || !sendToOwnServer(scope, toHttp(null), arriving(), result, 0)) {
            readAll(body -> send(scope, toHttp(body), result, 0), result::reject);
        }
        return result.promise();
    }

    private boolean sendToOwnServer(
            GlobalScope scope, HttpRequest request, @Nullable ReadableStream upload, Deferred result, int redirects) {
        OwnServerFetch own = new OwnServerFetch(
                request, upload != null, signal, result, redirects, next -> send(scope, next, result, redirects + 1));
        return scope.world().get(OwnServers.OF_RUN).send(request, upload, signal, own);
    }

    private void send(GlobalScope scope, HttpRequest request, Deferred result, int redirects) {
        if (signal.isAborted() || sendToOwnServer(scope, request, null, result, redirects)) {
            return;
        }
        Consumer<HttpResponse> receiver = answer -> {
            if (answer.isError()) {
                result.reject(networkError(scope));
            } else {
                Response response =
                        Response.of(redirects == 0 ? answer : answer.from(answer.type(), answer.url(), true));
                response.failWith(signal);
                result.resolve(response);
            }
        };
        Network network = Network.of(scope);
        Network.Exchange exchange = keepalive && scope.has(Quirk.KEEPALIVE_IS_LIMITED)
                ? network.sendKeptAlive(request, JobKind.FETCH, receiver)
                : network.send(request, JobKind.FETCH, receiver);
        if (exchange == null) {
            InParallel.run(scope, 0, JobKind.FETCH, () -> receiver.accept(HttpResponse.ERROR));
        } else {
            signal.whenAborted(exchange::abort);
        }
    }
}
