package dev.loopscope.web.fetch;

import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.InParallel;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.resources.Destination;
import dev.loopscope.web.resources.Download;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.ResourceCache;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.resources.SetCookie;
import dev.loopscope.web.url.Url;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries one scope's requests to the scenario's mocks, or to whatever intercepts them. */
public final class Network {
    public static final JobKind BEACON = JobKind.other("sendBeacon");

    /** Even the nearest server answers later than a timer that was set for the same moment. */
    public static final long LATENCY_PS = 2 * Time.MS;

    private static final int KEEPALIVE_QUOTA_BYTES = 65_536;

    private static final RealmLocal<Network> OF_REALM = new RealmLocal<>(realm -> new Network(GlobalScope.of(realm)));

    /** Script has just asked for that. */
    public record Sent(Exchange exchange) {}

    /** The response hides a Set-Cookie header, as it must from script. */
    public record Answered(Exchange exchange, HttpResponse response, boolean setsCookie) {}

    /** Gets each HTTP request of a scope first, as a service worker does. */
    public interface Interceptor {
        /** Sooner or later, on any agent, it calls one of the exchange's {@code answer} and {@code passOn}. */
        void intercept(Exchange exchange);
    }

    private final GlobalScope scope;
    private final CrossOrigin crossOrigin;
    private @Nullable Interceptor interceptor;
    private int keptAliveBytes;

    private Network(GlobalScope scope) {
        this.scope = scope;
        this.crossOrigin = new CrossOrigin(scope);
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
    public Exchange send(HttpRequest request, JobKind api, Consumer<HttpResponse> receiver) {
        Exchange exchange = new Exchange(request, api, receiver);
        scope.recorder().emit(new Sent(exchange));
        exchange.dispatch();
        return exchange;
    }

    /** As {@link #send}, for a request that may outlive its page. Null if its body does not fit beside those of the others. */
    public @Nullable Exchange sendKeptAlive(HttpRequest request, JobKind api, Consumer<HttpResponse> receiver) {
        int bytes = request.body() == null ? 0 : request.body().bytes().length;
        if (keptAliveBytes + bytes > KEEPALIVE_QUOTA_BYTES) {
            return null;
        }
        Exchange exchange = send(request, api, receiver);
        exchange.keptAlive = bytes;
        keptAliveBytes += bytes;
        return exchange;
    }

    /** Blocks the running task until the answer has come. */
    public HttpResponse sendAndWait(HttpRequest request, JobKind api) {
        Exchange exchange = new Exchange(request, api, response -> {});
        CrossOrigin.Outcome outcome = exchange.load();
        long startPs = scope.agent().now();
        long endPs = exchange.download(outcome.timed(), true).arrivalPs();
        scope.recorder().span(scope.agent(), "request", exchange.label(), startPs, endPs);
        scope.agent().blockUntil(() -> endPs);
        exchange.storeCookies();
        return outcome.response();
    }

    /** One request on its way. */
    public final class Exchange {
        private final Job arrival;
        private HttpRequest request;
        private HttpResponse response = HttpResponse.ERROR;

        /** Null unless it has started one that nothing else shares. */
        private @Nullable Download ownDownload;

        /** How many times an interceptor has redirected it. */
        private int redirects;

        /** True once the scenario's mocks have answered, in a run that lets their responses come in any order. */
        private boolean inAnyOrder;

        /** The mock's answer, if it sets a cookie. */
        private @Nullable Resource withCookies;

        /** What it holds of the quota for {@code keepalive} requests. */
        private int keptAlive;

        private Exchange(HttpRequest request, JobKind api, Consumer<HttpResponse> receiver) {
            scope.meter().charge(Cost.REQUEST, 1);
            this.request = request;
            this.arrival = scope.task(api, () -> arrive(receiver)).labelled(label());
        }

        public HttpRequest request() {
            return request;
        }

        public void answer(HttpResponse given) {
            Url next = given.redirectsTo();
            if (next != null && next.isHttp() && follows() && redirects++ < Resources.MAX_REDIRECTS) {
                request = request.redirected(next, given.status());
                dispatch();
            } else {
                answerAt(scope.world().now() + InParallel.ROUND_TRIP_PS, given);
            }
        }

        /** Lets the scenario's mocks answer it. */
        public void passOn() {
            CrossOrigin.Outcome outcome = load();
            if (RequestOption.CACHE.in(request.options()).equals("only-if-cached")
                    && scope.has(Quirk.REQUESTS_ARE_CACHED_AND_QUEUED)
                    && !ResourceCache.of(scope).hasStored(request.url())) {
                answerAt(scope.world().now() + LATENCY_PS, HttpResponse.ERROR);
            } else if (request.url().isHttp()) {
                inAnyOrder = scope.world().scenario().anyResponseOrder();
                Download download = download(outcome.timed(), inAnyOrder);
                download.whenTimed(() -> {
                    if (download.waitedPs() > 0) {
                        arrival.because(
                                "Its request first waited " + Math.round(Time.toMs(download.waitedPs()))
                                        + " ms, for one of the host's six connections or behind a request for the same address.");
                    }
                    answerAt(Math.max(download.arrivalPs(), scope.world().now()), outcome.response());
                });
            } else if (scope.has(Quirk.DATA_URLS_ANSWER_AT_ONCE)
                    && request.url().scheme().equals("data")) {
                response = outcome.response();
                scope.queueTask(TaskSource.NETWORK, arrival);
            } else {
                answerAt(scope.world().now() + InParallel.ROUND_TRIP_PS, outcome.response());
            }
        }

        /** The receiver will not be called. The trace shows the request as aborted. */
        public void abort() {
            releaseQuota();
            scope.recorder().abort(scope.agent(), arrival);
            if (ownDownload != null && ownDownload.arrivalPs() > scope.world().now()) {
                ownDownload.abort();
            }
        }

        private Download download(Resource resource, boolean urgent) {
            Download wanted = new Download(
                            request.url(),
                            resource,
                            Destination.FETCH,
                            scope.world().now(),
                            LATENCY_PS)
                    .inCorsMode(!RequestOption.MODE.in(request.options()).equals("no-cors"))
                    .at(arrival.location())
                    .withCacheMode(RequestOption.CACHE.in(request.options()))
                    .by(arrival.kind() == BEACON ? "beacon" : arrival.kindName().toLowerCase(Locale.ROOT));
            if (urgent) {
                wanted.urgently();
            }
            ResourceCache cache = ResourceCache.of(scope);
            Download download = request.method().equals("GET") ? cache.request(wanted) : cache.send(wanted);
            ownDownload = download == wanted ? wanted : null;
            return download;
        }

        private void dispatch() {
            if (interceptor != null && request.url().isHttp()) {
                interceptor.intercept(this);
            } else {
                passOn();
            }
        }

        private void answerAt(long duePs, HttpResponse given) {
            if (!arrival.isCancelled() && !scope.isClosed()) {
                response = redirects == 0 ? given : given.from(given.type(), given.url(), true);
                arrival.arriving(Job.Arrival.UNORDERED);
                if (!inAnyOrder || !SlowResponses.of(scope.world()).holds(scope.agent(), arrival, duePs)) {
                    scope.agent().postAt(duePs, TaskSource.NETWORK, arrival);
                }
            }
        }

        private void arrive(Consumer<HttpResponse> receiver) {
            if (inAnyOrder) {
                SlowResponses.of(scope.world()).follow(arrival);
            }
            ResourceCache.of(scope).noteArrivals();
            releaseQuota();
            storeCookies();
            scope.recorder().emit(new Answered(this, response, withCookies != null));
            receiver.accept(Responses.checked(scope, request, response, arrival.location()));
        }

        private void releaseQuota() {
            keptAliveBytes -= keptAlive;
            keptAlive = 0;
        }

        private void storeCookies() {
            if (withCookies != null) {
                scope.touched(Touch.SHARED);
                withCookies.announceCookies(scope.world(), this::takes);
            }
        }

        /** The jar is one for a whole site, so it is not given a cookie that only another host would see. */
        private boolean takes(SetCookie cookie) {
            String credentials = RequestOption.CREDENTIALS.in(request.options());
            Url own = scope.ownUrl();
            if (own == null || !credentials.equals("include")) {
                return own != null && credentials.equals("same-origin") && own.isSameOrigin(cookie.url());
            }
            return Objects.equals(own.host(), cookie.url().host())
                    || cookie.text().matches("(?i).*;\\s*domain\\s*=.*");
        }

        private String label() {
            Url url = request.url();
            return request.method() + " " + (url.isHttp() ? url.path() : url.scheme() + ":");
        }

        private boolean follows() {
            return RequestOption.REDIRECT.in(request.options()).equals("follow");
        }

        private CrossOrigin.Outcome load() {
            Resources resources = Resources.of(scope.world());
            Resource answer = follows()
                    ? resources.load(request.method(), request.url(), arrival.kindName(), arrival.location())
                    : resources.loadOnce(request.method(), request.url(), arrival.kindName(), arrival.location());
            withCookies = answer.setsCookie() ? answer : null;
            return crossOrigin.check(request, answer, arrival.location());
        }
    }
}
