package dev.loopscope.browser.xhr;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.result.Location;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.fetch.Network;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.messaging.MessageEvent;
import dev.loopscope.web.resources.Admission;
import dev.loopscope.web.resources.Blocked;
import dev.loopscope.web.resources.Destination;
import dev.loopscope.web.resources.Download;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.ResourceCache;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.text.MimeType;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * <a href="https://html.spec.whatwg.org/#server-sent-events">EventSource</a>. A mock's body is the stream. With
 * {@code messages} the stream then sends each as an event's data, and stays open. Without, it ends and is asked for again.
 */
final class EventSource extends EventTarget {
    private static final int CONNECTING = 0;
    private static final int OPEN = 1;
    private static final int CLOSED = 2;

    static final HostClass<EventSource> CLASS =
            HostClass.of("EventSource", EventSource.class, EventTarget.CLASS, members -> members.constructor(
                            1, EventSource::construct)
                    .getter("url", source -> source.url.href())
                    .getter("withCredentials", source -> source.credentials)
                    .getter("readyState", source -> source.state)
                    .with(handlers("open", "message", "error"))
                    .action("close", 0, (source, call) -> source.close())
                    .constant("CONNECTING", CONNECTING)
                    .constant("OPEN", OPEN)
                    .constant("CLOSED", CLOSED));

    private static final Blocked.Reason NO_STREAM = new Blocked.Reason(
            "its type is not text/event-stream", "Answer with \"Content-Type\": \"text/event-stream\".");

    private final BrowserScope scope;
    private final Url url;
    private final boolean credentials;
    private final @Nullable Location place;
    private final List<Job> coming = new ArrayList<>();
    private final Runnable forgetClosing;
    private @Nullable Download download;
    private int state = CONNECTING;
    private String lastId = "";
    private long retryPs = 3_000 * Time.MS;

    private EventSource(BrowserScope scope, Url url, boolean credentials) {
        super(scope);
        this.scope = scope;
        this.url = url;
        this.credentials = credentials;
        this.place = Site.locationOf(scope.meter().site());
        this.forgetClosing = scope.whenClosed(this::close);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static EventSource construct(Call call) {
        BrowserScope scope = BrowserScope.of(call.realm());
        Url url = scope.baseUrl().resolve(call.text(0));
        if (url == null) {
            throw DomException.of(
                    "SyntaxError",
                    call.failure("Cannot open an EventSource to '" + call.text(0) + "'. The URL is invalid."));
        }
        EventSource source = new EventSource(
                scope, url, new Dictionary(call, call.arg(1), "EventSourceInit").flag("withCredentials"));
        source.connect();
        return source;
    }

    private void connect() {
        scope.meter().charge(Cost.REQUEST, 1);
        coming.clear();
        Resource answer = Resources.of(scope.world()).load(url, "EventSource", place);
        Download wanted =
                new Download(url, answer, Destination.FETCH, scope.agent().now(), Network.LATENCY_PS);
        ResourceCache.of(scope).noteBypass(url, "an EventSource");
        Download own = ResourceCache.of(scope).send(answer.messages().isEmpty() ? wanted : wanted.stayingOpen());
        download = own;
        own.whenTimed(() -> expect(own.arrivalPs(), "open", () -> receive(answer, own.arrivalPs())));
    }

    private void receive(Resource answer, long openedPs) {
        if (answer.failed()) {
            reconnect();
        } else if (!accepts(answer)) {
            close();
            fire(new Event("error"));
        } else {
            state = OPEN;
            expect(openedPs, "message", () -> read(answer));
            answer.messages()
                    .forEach(message -> expect(
                            openedPs + Time.ofMs(message.afterMs()),
                            "message",
                            () -> dispatch("", message.data(), answer)));
            if (answer.messages().isEmpty()) {
                expect(openedPs, "error", this::reconnect);
            }
            fire(new Event("open"));
        }
    }

    private boolean accepts(Resource answer) {
        MimeType type = answer.declaredType();
        Blocked.Reason refusal = type != null && !type.is("text/event-stream")
                ? NO_STREAM
                : Admission.ofAttributes(scope, answer, credentials ? "use-credentials" : "anonymous", "");
        if (answer.status() == 200 && refusal != null) {
            refusal.report(scope, url, place);
        }
        return answer.status() == 200 && refusal == null;
    }

    /** An event that the stream does not end with an empty line is dropped. */
    private void read(Resource answer) {
        scope.meter().charge(Cost.CHARACTER, answer.text().length());
        List<String> data = new ArrayList<>();
        String type = "";
        for (String line : answer.text().lines().toList()) {
            int colon = line.indexOf(':');
            String value = colon < 0 ? "" : line.substring(line.startsWith(" ", colon + 1) ? colon + 2 : colon + 1);
            switch (colon < 0 ? line : line.substring(0, colon)) {
                case "data" -> data.add(value);
                case "event" -> type = value;
                case "id" -> lastId = value;
                case "retry" -> retryPs = value.matches("\\d{1,9}") ? Long.parseLong(value) * Time.MS : retryPs;
                default -> {}
            }
            if (line.isEmpty()) {
                if (!data.isEmpty()) {
                    dispatch(type, String.join("\n", data), answer);
                }
                data.clear();
                type = "";
            }
        }
    }

    private void dispatch(String type, String data, Resource answer) {
        if (state == OPEN) {
            fire(new MessageEvent(
                            type.isEmpty() ? "message" : type,
                            JsValue.of(data),
                            answer.url().origin(),
                            null,
                            List.of())
                    .after(lastId));
        }
    }

    private void reconnect() {
        state = CONNECTING;
        Objects.requireNonNull(download).abort();
        expect(scope.agent().now() + retryPs, "retry", this::connect);
        fire(new Event("error"));
    }

    private void expect(long atPs, String label, Runnable step) {
        if (state != CLOSED) {
            coming.add(scope.agent()
                    .postAt(
                            Math.max(atPs, scope.world().now()),
                            TaskSource.NETWORK,
                            scope.task("EventSource", step).labelled(label)));
        }
    }

    private void close() {
        state = CLOSED;
        coming.stream().filter(task -> !task.hasStarted()).forEach(Job::cancel);
        forgetClosing.run();
        if (download != null) {
            download.abort();
        }
    }
}
