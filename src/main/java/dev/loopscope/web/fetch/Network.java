package dev.loopscope.web.fetch;

import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Later;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.url.Url;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Carries one scope's requests to the scenario's mocks, or to whatever intercepts them. */
public final class Network {
    /** Even the nearest server answers later than a timer that was set for the same moment. */
    public static final long LATENCY_PS = 2 * Time.MS;

    private static final RealmLocal<Network> OF_REALM = new RealmLocal<>(realm -> new Network(GlobalScope.of(realm)));
    private static final Map<Integer, String> REASONS = Pattern.compile(",")
            .splitAsStream(
                    "200 OK,201 Created,202 Accepted,204 No Content,205 Reset Content,206 Partial Content,301 Moved Permanently,"
                            + "302 Found,303 See Other,304 Not Modified,307 Temporary Redirect,308 Permanent Redirect,400 Bad Request,"
                            + "401 Unauthorized,402 Payment Required,403 Forbidden,404 Not Found,405 Method Not Allowed,406 Not Acceptable,"
                            + "408 Request Timeout,409 Conflict,410 Gone,412 Precondition Failed,413 Payload Too Large,"
                            + "415 Unsupported Media Type,418 I'm a Teapot,422 Unprocessable Entity,429 Too Many Requests,"
                            + "500 Internal Server Error,501 Not Implemented,502 Bad Gateway,503 Service Unavailable,504 Gateway Timeout")
            .collect(Collectors.toUnmodifiableMap(
                    line -> Integer.valueOf(line.substring(0, 3)), line -> line.substring(4)));

    /** Gets each HTTP request of a scope first, as a service worker does. */
    public interface Interceptor {
        /** Sooner or later, on any agent, it calls one of the exchange's {@code answer} and {@code passOn}. */
        void intercept(Exchange exchange);
    }

    private final GlobalScope scope;
    private @Nullable Interceptor interceptor;

    private Network(GlobalScope scope) {
        this.scope = scope;
    }

    public static Network of(GlobalScope scope) {
        return scope.realm().get(OF_REALM);
    }

    public @Nullable Interceptor interceptor() {
        return interceptor;
    }

    public void setInterceptor(@Nullable Interceptor next) {
        interceptor = next;
    }

    /** The answer comes in a task whose kind is {@code api}. */
    public Exchange send(HttpRequest request, String api, Consumer<HttpResponse> receiver) {
        Exchange exchange = new Exchange(request, api, receiver);
        if (interceptor != null && request.url().isHttp()) {
            interceptor.intercept(exchange);
        } else {
            exchange.passOn();
        }
        return exchange;
    }

    /** Blocks the running task until the answer has come. */
    public HttpResponse sendAndWait(HttpRequest request, String api) {
        Exchange exchange = new Exchange(request, api, response -> {});
        Resource resource = exchange.load();
        long startPs = scope.agent().now();
        long endPs = startPs + LATENCY_PS + resource.delayPs();
        scope.recorder().span(scope.agent(), "request", exchange.label(), startPs, endPs);
        scope.agent().blockUntil(() -> endPs);
        return exchange.responseOf(resource);
    }

    /** One request on its way. */
    public final class Exchange {
        private final HttpRequest request;
        private final Consumer<HttpResponse> receiver;
        private final Job arrival;
        private HttpResponse response = HttpResponse.ERROR;

        private Exchange(HttpRequest request, String api, Consumer<HttpResponse> receiver) {
            scope.meter().charge(Cost.REQUEST, 1);
            this.request = request;
            this.receiver = receiver;
            this.arrival = scope.task(api, () -> this.receiver.accept(response)).labelled(label());
        }

        public HttpRequest request() {
            return request;
        }

        public void answer(HttpResponse given) {
            answerAfter(Later.ROUND_TRIP_PS, given);
        }

        /** Lets the scenario's mocks answer it. */
        public void passOn() {
            Resource resource = load();
            answerAfter(
                    request.url().isHttp() ? LATENCY_PS + resource.delayPs() : Later.ROUND_TRIP_PS,
                    responseOf(resource));
        }

        /** The receiver will not be called. The trace shows the request as aborted. */
        public void abort() {
            scope.recorder().abort(scope.agent(), arrival);
        }

        private void answerAfter(long delayPs, HttpResponse given) {
            if (!arrival.isCancelled()) {
                response = given;
                scope.agent().postAt(scope.world().now() + delayPs, TaskSource.NETWORK, arrival.unordered());
            }
        }

        private String label() {
            Url url = request.url();
            return request.method() + " " + (url.isHttp() ? url.path() : url.scheme() + ":");
        }

        private Resource load() {
            Resources resources = Resources.of(scope.world());
            return request.options().getOrDefault("redirect", "follow").equals("follow")
                    ? resources.load(request.url(), arrival.kind(), arrival.location())
                    : resources.loadOnce(request.url(), arrival.kind(), arrival.location());
        }

        private HttpResponse responseOf(Resource resource) {
            boolean redirect = Resources.isRedirect(resource);
            String url = resource.url().href();
            if (resource.failed()
                    || (redirect
                            && request.options()
                                    .getOrDefault("redirect", "follow")
                                    .equals("error"))) {
                return HttpResponse.ERROR;
            } else if (redirect && scope.isBrowser()) {
                return new HttpResponse("opaqueredirect", url, false, 0, "", List.of(), null);
            }
            List<Map.Entry<String, String>> headers = resource.headers().entrySet().stream()
                    .map(header -> Map.entry(header.getKey().toLowerCase(Locale.ROOT), header.getValue()))
                    .toList();
            Url base = scope.baseUrl();
            boolean foreign =
                    base != null && resource.url().isHttp() && !resource.url().isSameOrigin(base);
            boolean empty = request.method().equals("HEAD") || !Response.mayHaveBody(resource.status());
            return new HttpResponse(
                    foreign ? "cors" : "basic",
                    url,
                    !resource.url().equals(request.url().withFragment(null)),
                    resource.status(),
                    REASONS.getOrDefault(resource.status(), ""),
                    headers,
                    empty ? null : new Blob(resource.bytes(), ""));
        }
    }
}
