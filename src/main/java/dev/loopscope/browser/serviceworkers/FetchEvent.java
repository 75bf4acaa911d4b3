package dev.loopscope.browser.serviceworkers;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsPromise;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.fetch.HttpRequest;
import dev.loopscope.web.fetch.HttpResponse;
import dev.loopscope.web.fetch.Request;
import dev.loopscope.web.fetch.Response;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/ServiceWorker/#fetchevent-interface">FetchEvent</a>, and the standard's Handle Fetch. */
final class FetchEvent extends ExtendableEvent {
    static final HostClass<FetchEvent> CLASS =
            HostClass.of("FetchEvent", FetchEvent.class, ExtendableEvent.CLASS, members -> members.getter(
                            "request", event -> event.request)
                    .getter("clientId", event -> event.offer.clientId)
                    .getter("resultingClientId", FetchEvent::resultingClientId)
                    .getter(
                            "preloadResponse",
                            event -> event.scope.realm().newDeferred().resolve(JsValue.UNDEFINED))
                    .action("respondWith", 1, FetchEvent::respondWith));

    private static final long STREAM_PATIENCE_PS = 10 * Time.MS;

    /** A request that is put to a worker. It is answered or passed on once, outside every loop. */
    private static final class Offer {
        final HttpRequest request;
        final String clientId;
        final Consumer<HttpResponse> answer;
        final Runnable passOn;
        boolean taken;
        boolean settled;

        Offer(HttpRequest request, String clientId, Consumer<HttpResponse> answer, Runnable passOn) {
            this.request = request;
            this.clientId = clientId;
            this.answer = answer;
            this.passOn = passOn;
        }

        /** Null means that there is no response: an error if the worker promised one, and otherwise the network's turn. */
        void settle(@Nullable HttpResponse given) {
            if (settled) {
                return;
            }
            settled = true;
            if (given == null && !taken) {
                passOn.run();
            } else if (given == null || !given.type().equals("default")) {
                answer.accept(given == null ? HttpResponse.ERROR : given);
            } else {
                answer.accept(
                        given.from("basic", request.url().withFragment(null).href(), false));
            }
        }
    }

    private final ServiceWorkerScope scope;
    private final Offer offer;
    private final Request request;
    private boolean tooLate;

    private FetchEvent(ServiceWorkerScope scope, Offer offer) {
        super("fetch", CLASS, Flag.CANCELABLE);
        this.scope = scope;
        this.offer = offer;
        this.request = Request.of(offer.request);
    }

    /** A request for a page has no client yet, and so an empty id. */
    static void offer(
            @Nullable Version version,
            HttpRequest request,
            String clientId,
            Consumer<HttpResponse> answer,
            Runnable passOn) {
        if (version == null || !version.handlesFetch) {
            passOn.run();
            return;
        }
        Offer offer = new Offer(request, clientId, answer, passOn);
        version.whenActivated(() -> version.dispatch(
                JobKind.FETCH, scope -> new FetchEvent(scope, offer), succeeded -> offer.settle(null)));
    }

    @Override
    void dispatched() {
        tooLate = true;
        if (!offer.taken) {
            offer.taken = isCancelled();
            scope.tellBrowser(() -> offer.settle(null));
        }
    }

    private String resultingClientId() {
        if (offer.clientId.isEmpty()) {
            Unsupported.note(scope, "the resultingClientId of a navigation");
        }
        return "";
    }

    /** The page gets a body only once it is whole, which shows if its stream stays open for long. */
    private void watchStream() {
        Unsupported streamed = new Unsupported(
                "a service worker's response that is still streaming",
                Site.locationOf(scope.meter().site()));
        scope.world().at(scope.agent().now() + STREAM_PATIENCE_PS, () -> {
            if (!offer.settled) {
                scope.recorder().emit(streamed);
            }
        });
    }

    private void respondWith(Call call) {
        if (tooLate || offer.taken) {
            throw DomException.of(
                    "InvalidStateError",
                    call.failure(
                            offer.taken
                                    ? "respondWith() was already called."
                                    : "The event handler is already finished."));
        }
        offer.taken = true;
        stopImmediately();
        Deferred sent = scope.realm().newDeferred();
        Consumer<@Nullable HttpResponse> send = response -> {
            scope.tellBrowser(() -> offer.settle(response));
            sent.resolve(JsValue.UNDEFINED);
        };
        extend(sent.promise().asPromise());
        JsPromise.resolve(call.arg(0))
                .whenSettled(
                        value -> {
                            Response response = value.peer(Response.class);
                            if (response == null || response.isUnusable()) {
                                send.accept(null);
                            } else {
                                watchStream();
                                response.readAll(
                                        body -> send.accept(response.toHttp(body)), reason -> send.accept(null));
                            }
                        },
                        reason -> send.accept(null));
    }
}
