package dev.loopscope.web.fetch;

import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.InParallel;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.url.Url;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries one scope's requests to the scenario's mocks, or to whatever intercepts them. */
public final class Network {
    /** Even the nearest server answers later than a timer that was set for the same moment. */
    public static final long LATENCY_PS = 2 * Time.MS;

    private static final RealmLocal<Network> OF_REALM = new RealmLocal<>(realm -> new Network(GlobalScope.of(realm)));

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
        exchange.dispatch();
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
        return Responses.of(scope, request, resource);
    }

    /** One request on its way. */
    public final class Exchange {
        private final Job arrival;
        private HttpRequest request;
        private HttpResponse response = HttpResponse.ERROR;

        /** How many times an interceptor has redirected it. */
        private int redirects;

        /** True once the scenario's mocks have answered, in a run that lets their responses come in any order. */
        private boolean inAnyOrder;

        private Exchange(HttpRequest request, String api, Consumer<HttpResponse> receiver) {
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
                answerAfter(InParallel.ROUND_TRIP_PS, given);
            }
        }

        /** Lets the scenario's mocks answer it. */
        public void passOn() {
            Resource resource = load();
            if (scope.has(Quirk.DATA_URLS_ANSWER_AT_ONCE)
                    && request.url().scheme().equals("data")) {
                response = Responses.of(scope, request, resource);
                scope.queueTask(TaskSource.NETWORK, arrival);
                return;
            }
            inAnyOrder = request.url().isHttp() && scope.world().scenario().anyResponseOrder();
            answerAfter(
                    request.url().isHttp() ? LATENCY_PS + resource.delayPs() : InParallel.ROUND_TRIP_PS,
                    Responses.of(scope, request, resource));
        }

        /** The receiver will not be called. The trace shows the request as aborted. */
        public void abort() {
            scope.recorder().abort(scope.agent(), arrival);
        }

        private void dispatch() {
            if (interceptor != null && request.url().isHttp()) {
                interceptor.intercept(this);
            } else {
                passOn();
            }
        }

        private void answerAfter(long delayPs, HttpResponse given) {
            if (!arrival.isCancelled()) {
                response = redirects == 0 ? given : given.from(given.type(), given.url(), true);
                long duePs = scope.world().now() + delayPs;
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
            receiver.accept(Responses.checked(scope, request, response));
        }

        private String label() {
            Url url = request.url();
            return request.method() + " " + (url.isHttp() ? url.path() : url.scheme() + ":");
        }

        private boolean follows() {
            return RequestOption.REDIRECT.in(request.options()).equals("follow");
        }

        private Resource load() {
            Resources resources = Resources.of(scope.world());
            return follows()
                    ? resources.load(request.url(), arrival.kindName(), arrival.location())
                    : resources.loadOnce(request.url(), arrival.kindName(), arrival.location());
        }
    }
}
