package dev.loopscope.browser.xhr;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.page.Window;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Guard;
import dev.loopscope.web.InParallel;
import dev.loopscope.web.fetch.Body;
import dev.loopscope.web.fetch.HeaderGuard;
import dev.loopscope.web.fetch.Headers;
import dev.loopscope.web.fetch.HttpRequest;
import dev.loopscope.web.fetch.HttpResponse;
import dev.loopscope.web.fetch.Network;
import dev.loopscope.web.fetch.Request;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.files.FileReader;
import dev.loopscope.web.files.ProgressEvent;
import dev.loopscope.web.url.Url;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** XMLHttpRequest. The whole answer arrives in one task. */
@Touches(Touch.PAGE)
public final class Xhr extends XhrTarget {
    private static final int UNSENT = 0;
    private static final int OPENED = 1;
    private static final int HEADERS_RECEIVED = 2;
    private static final int LOADING = 3;
    private static final int DONE = 4;
    private static final String API = "XMLHttpRequest";
    private static final JobKind TASK = JobKind.other(API);
    private static final Set<String> RESPONSE_TYPES = Set.of("", "text", "json", "arraybuffer", "blob", "document");

    private static final HostClass<Xhr> CLASS =
            HostClass.of(API, Xhr.class, TARGET_CLASS, members -> members.constructor(
                            0, call -> new Xhr(GlobalScope.of(call.realm())))
                    .with(handlers("readystatechange"))
                    .getter("readyState", xhr -> xhr.state)
                    .property("timeout", xhr -> xhr.timeoutMs, Xhr::setTimeout)
                    .property("withCredentials", xhr -> xhr.withCredentials, Xhr::setWithCredentials)
                    .getter("upload", xhr -> xhr.upload)
                    .getter("responseURL", xhr -> xhr.received.head.url())
                    .getter("status", xhr -> xhr.received.head.status())
                    .getter("statusText", xhr -> xhr.received.head.statusText())
                    .property("responseType", xhr -> xhr.responseType, Xhr::setResponseType)
                    .getter("response", Xhr::response)
                    .getter("responseText", Xhr::responseText)
                    .where(
                            realm -> realm.host() instanceof Window,
                            more -> more.getter("responseXML", Xhr::responseXml))
                    .action("abort", 0, (xhr, call) -> xhr.abort())
                    .query("getAllResponseHeaders", 0, (xhr, call) -> xhr.received.allHeaders())
                    .query(
                            "getResponseHeader",
                            1,
                            (xhr, call) -> xhr.received.headers.get(call.text(0).toLowerCase(Locale.ROOT)))
                    .action("open", 2, Xhr::open)
                    .action("overrideMimeType", 1, Xhr::overrideMimeType)
                    .action("send", 0, Xhr::send)
                    .action("setRequestHeader", 2, Xhr::setRequestHeader)
                    .constant("UNSENT", UNSENT)
                    .constant("OPENED", OPENED)
                    .constant("HEADERS_RECEIVED", HEADERS_RECEIVED)
                    .constant("LOADING", LOADING)
                    .constant("DONE", DONE));

    private final XhrTarget upload;
    private int state = UNSENT;
    private String method = "GET";
    private @Nullable Url url;
    private boolean async = true;
    private Headers headers = new Headers();
    private @Nullable String forcedType;
    private XhrResponse received = new XhrResponse(HttpResponse.ERROR);
    private String responseType = "";
    private boolean withCredentials;
    private long timeoutMs;

    /** The request that is under way. A listener may end it or start another, so each step checks that it still is. */
    private @Nullable Sending sending;

    private Xhr(GlobalScope scope) {
        super(scope);
        upload = new XhrTarget(scope);
    }

    public static <T extends BrowserScope> void declare(Members<T> members) {
        members.exposes(EventSource.CLASS, CLASS, TARGET_CLASS, UPLOAD_CLASS, ProgressEvent.CLASS, FileReader.CLASS);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private void open(Call call) {
        String given = call.text(0);
        Url address = Url.parse(call.text(1), scope().baseUrl());
        Guard guard = Guard.of(call);
        guard.require(address != null, "SyntaxError", "Invalid URL");
        guard.require(Headers.isToken(given), "SyntaxError", "'" + given + "' is not a valid HTTP method.");
        guard.require(!Request.isBarred(given), "SecurityError", "'" + given + "' HTTP method is unsupported.");
        boolean waits = call.count() > 2 && !call.arg(2).toBoolean();
        if (waits && scope() instanceof Window) {
            guard.require(
                    responseType.isEmpty(),
                    "InvalidAccessError",
                    "Synchronous requests from a document must not set a response type.");
            guard.require(timeoutMs == 0, "InvalidAccessError", "Synchronous requests must not set a timeout.");
        }
        stop();
        method = Request.normalize(given);
        url = address;
        async = !waits;
        headers = new Headers(HeaderGuard.REQUEST);
        received = new XhrResponse(HttpResponse.ERROR);
        if (state != OPENED) {
            changeState(OPENED);
        }
    }

    private Url opened(Call call) {
        return Guard.of(call)
                .present(
                        state == OPENED && sending == null ? url : null,
                        "InvalidStateError",
                        "The object's state must be OPENED.");
    }

    private void setRequestHeader(Call call) {
        opened(call);
        String name = call.text(0);
        String value = call.text(1);
        Guard guard = Guard.of(call);
        guard.require(Headers.isToken(name), "SyntaxError", "'" + name + "' is not a valid HTTP header field name.");
        headers.append(
                name.toLowerCase(Locale.ROOT),
                guard.present(
                        Headers.normalize(value),
                        "SyntaxError",
                        "'" + value + "' is not a valid HTTP header field value."));
    }

    private void overrideMimeType(Call call) {
        Guard.of(call)
                .requireState(state < LOADING, "MimeType cannot be overridden when the state is LOADING or DONE.");
        forcedType = call.text(0);
    }

    private void setWithCredentials(JsValue value) {
        Guard.ofProperty("set", "withCredentials", CLASS)
                .requireState(
                        state <= OPENED && sending == null,
                        "The value may only be set if the object's state is UNSENT or OPENED.");
        withCredentials = value.toBoolean();
    }

    private void send(Call call) {
        Url address = opened(call);
        boolean bodiless = call.arg(0).isNullish() || method.equals("GET") || method.equals("HEAD");
        Blob body = bodiless ? null : new Blob(Body.extract(call.arg(0), headers), "");
        HttpRequest request = new HttpRequest(
                method, address, headers.pairs(), withCredentials ? Map.of("credentials", "include") : Map.of(), body);
        if (!async) {
            sendAndWait(call, request);
            return;
        }
        Sending own = new Sending(body == null ? 0 : body.bytes().length);
        sending = own;
        progress("loadstart", 0, 0);
        if (sending == own && body != null) {
            upload.progress("loadstart", 0, own.unsent);
        }
        if (sending == own) {
            own.exchange = Network.of(scope()).send(request, TASK, answer -> receive(own, answer));
            armTimeout();
        }
    }

    private void sendAndWait(Call call, HttpRequest request) {
        received = new XhrResponse(Network.of(scope()).sendAndWait(request, TASK));
        if (received.head.isError()) {
            state = DONE;
            throw DomException.of("NetworkError", call.failure("Failed to load '" + request.url() + "'."));
        }
        received.receiveBody(forcedType);
        succeed();
    }

    private void receive(Sending own, HttpResponse answer) {
        if (answer.isError()) {
            fail("error");
            return;
        }
        int sent = own.unsent;
        own.unsent = 0;
        if (sent > 0) {
            upload.progress("progress", sent, sent);
            upload.ended("load", sent, sent);
        }
        if (sending == own) {
            received = new XhrResponse(answer);
            changeState(HEADERS_RECEIVED);
        }
        if (sending == own) {
            received.receiveBody(forcedType);
        }
        if (sending == own && received.loaded() > 0) {
            changeState(LOADING);
        }
        if (sending == own && received.loaded() > 0) {
            progress("progress", received.loaded(), received.total());
        }
        if (sending == own) {
            stop();
            succeed();
        }
    }

    private void succeed() {
        XhrResponse whole = received;
        changeState(DONE);
        // A listener may have aborted it, or opened another.
        if (state == DONE) {
            ended("load", whole.loaded(), whole.total());
        }
    }

    private void fail(String type) {
        boolean uploading = sending != null && sending.unsent > 0;
        stop();
        received = new XhrResponse(HttpResponse.ERROR);
        changeState(DONE);
        if (uploading) {
            upload.ended(type, 0, 0);
        }
        ended(type, 0, 0);
    }

    private void abort() {
        if (sending != null) {
            fail("abort");
        }
        if (state == DONE) {
            state = UNSENT;
            received = new XhrResponse(HttpResponse.ERROR);
        }
    }

    private void stop() {
        if (sending != null && sending.exchange != null) {
            sending.exchange.abort();
        }
        if (sending != null && sending.timer != null) {
            sending.timer.cancel();
        }
        sending = null;
    }

    private void setTimeout(JsValue value) {
        Guard.ofProperty("set", "timeout", CLASS)
                .require(
                        !blocksPage(),
                        "InvalidAccessError",
                        "Timeouts cannot be set for synchronous requests made from a document.");
        timeoutMs = value.toUint32();
        armTimeout();
    }

    private void armTimeout() {
        Sending own = sending;
        if (own != null && own.timer != null) {
            own.timer.cancel();
        }
        if (own != null && timeoutMs > 0) {
            long leftPs = Math.max(
                    0, own.startPs + timeoutMs * Time.MS - scope().agent().now());
            own.timer =
                    InParallel.run(scope(), leftPs, TASK, () -> fail("timeout")).labelled("timeout");
        }
    }

    private void setResponseType(JsValue value) {
        String type = value.toText();
        Guard guard = Guard.ofProperty("set", "responseType", CLASS);
        guard.requireState(
                state < LOADING, "The response type cannot be set if the object's state is LOADING or DONE.");
        guard.require(
                !blocksPage(),
                "InvalidAccessError",
                "The response type cannot be changed for synchronous requests made from a document.");
        responseType = RESPONSE_TYPES.contains(type) ? type : responseType;
    }

    private boolean blocksPage() {
        return !async && scope() instanceof Window;
    }

    private boolean wantsText() {
        return responseType.isEmpty() || responseType.equals("text");
    }

    private @Nullable Object response() {
        return wantsText()
                ? received.text()
                : state == DONE && !received.head.isError() ? received.as(responseType) : null;
    }

    private @Nullable Object responseXml() {
        Guard.ofProperty("read", "responseXML", CLASS)
                .requireState(
                        responseType.isEmpty() || responseType.equals("document"),
                        "The value is only accessible if the object's 'responseType' is '' or 'document' (was '"
                                + responseType + "').");
        return state == DONE && !received.head.isError() ? received.as(responseType) : null;
    }

    private String responseText() {
        Guard.ofProperty("read", "responseText", CLASS)
                .requireState(
                        wantsText(),
                        "The value is only accessible if the object's 'responseType' is '' or 'text' (was '"
                                + responseType + "').");
        return received.text();
    }

    private void changeState(int next) {
        state = next;
        fire(new Event("readystatechange"));
    }

    private final class Sending {
        private final long startPs = scope().agent().now();
        private int unsent;
        private Network.@Nullable Exchange exchange;
        private @Nullable Job timer;

        Sending(int unsent) {
            this.unsent = unsent;
        }
    }
}
