package dev.loopscope.web.fetch;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.scenario.SocketMessage;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.InParallel;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.idl.Texts;
import dev.loopscope.web.messaging.MessageEvent;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.text.Utf8;
import dev.loopscope.web.url.Url;
import dev.loopscope.web.url.UrlPart;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A <a href="https://websockets.spec.whatwg.org/">WebSocket</a> whose server sends the scenario's messages and ignores what it is sent. */
final class WebSocket extends EventTarget {
    private static final int CONNECTING = 0;
    private static final int OPEN = 1;
    private static final int CLOSING = 2;
    private static final int CLOSED = 3;
    private static final int NO_CODE = 1005;
    private static final int LOST = 1006;
    private static final int LONGEST_REASON = 123;

    static final HostClass<WebSocket> CLASS = HostClass.of(
            "WebSocket", WebSocket.class, EventTarget.CLASS, members -> members.constructor(1, WebSocket::connect)
                    .getter("url", socket -> socket.url.href())
                    .getter("readyState", socket -> socket.state)
                    .getter("bufferedAmount", WebSocket::bufferedAmount)
                    .getter("extensions", socket -> "")
                    .getter("protocol", socket -> socket.state == CONNECTING ? "" : socket.protocol)
                    .property("binaryType", socket -> socket.binaryType, WebSocket::setBinaryType)
                    .with(handlers("open", "error", "close", "message"))
                    .action("close", 0, WebSocket::close)
                    .action("send", 1, WebSocket::send)
                    .constant("CONNECTING", CONNECTING)
                    .constant("OPEN", OPEN)
                    .constant("CLOSING", CLOSING)
                    .constant("CLOSED", CLOSED));

    private final Url url;
    private final String protocol;
    private final List<Job> coming = new ArrayList<>();
    private int state = CONNECTING;
    private String binaryType = "blob";

    /** The bytes that were sent too late. */
    private long unsent;

    /** The other bytes count as buffered until the task that sent them is over. */
    private long leaving;

    private @Nullable Job sender;

    private WebSocket(GlobalScope scope, Url url, String protocol) {
        super(scope);
        this.url = url;
        this.protocol = protocol;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static WebSocket connect(Call call) {
        GlobalScope scope = GlobalScope.of(call.realm());
        Url given = Url.parse(call.text(0), scope.baseUrl());
        if (given == null) {
            throw syntaxError(call, "The URL '" + call.text(0) + "' is invalid.");
        } else if (given.fragment() != null) {
            throw syntaxError(
                    call,
                    "The URL contains a fragment identifier ('" + given.fragment()
                            + "'). Fragment identifiers are not allowed in WebSocket URLs.");
        }
        Url url = given.isHttp() ? UrlPart.PROTOCOL.write(given, given.scheme().replace("http", "ws")) : given;
        if (!url.scheme().matches("wss?")) {
            throw syntaxError(
                    call,
                    "The URL's scheme must be either 'http', 'https', 'ws', or 'wss'. '" + url.scheme()
                            + "' is not allowed.");
        }
        WebSocket socket = new WebSocket(scope, url, firstProtocol(call));
        scope.meter().charge(Cost.REQUEST, 1);
        Resource server = Resources.load(scope, url, "WebSocket");
        socket.expect(
                Network.LATENCY_PS + server.delayPs(),
                "open",
                server.isOk() ? () -> socket.open(server) : () -> socket.end(LOST, ""));
        return socket;
    }

    /** The server accepts the first that is offered. Node also takes options, which may hold them. */
    private static String firstProtocol(Call call) {
        boolean options = call.arg(1).isObject() && !call.arg(1).isArray() && Quirk.WEBSOCKET_TAKES_OPTIONS.applies();
        JsValue offered = options ? call.arg(1).get("protocols") : call.arg(1);
        Set<String> seen = new LinkedHashSet<>();
        for (String protocol :
                offered.isUndefined() ? List.<String>of() : Texts.of(offered).all()) {
            if (!Headers.isToken(protocol)) {
                throw syntaxError(call, "The subprotocol '" + protocol + "' is invalid.");
            } else if (!seen.add(protocol)) {
                throw syntaxError(call, "The subprotocol '" + protocol + "' is duplicated.");
            }
        }
        return seen.stream().findFirst().orElse("");
    }

    private static RuntimeException syntaxError(Call call, String reason) {
        return DomException.of("SyntaxError", call.failure(reason));
    }

    /** The server's clock starts when it accepted, however late the page hears of that. */
    private void open(Resource server) {
        long openedPs = coming.get(0).readyAtPs();
        for (SocketMessage message : server.messages()) {
            Job task = scope().task(
                            "websocket",
                            () -> fire(new MessageEvent(
                                    "message", JsValue.of(message.data()), url.origin(), null, List.of())));
            coming.add(scope().agent()
                    .postAt(openedPs + Time.ofMs(message.afterMs()), TaskSource.NETWORK, task.labelled("message")));
        }
        state = OPEN;
        fire(new Event("open"));
    }

    private void send(Call call) {
        if (state == CONNECTING) {
            throw DomException.of("InvalidStateError", call.failure("Still in CONNECTING state."));
        }
        scope().meter().chargeStep(Cost.MESSAGE_POST);
        int size = Blob.bytesOf(call.arg(0)).length;
        scope().meter().charge(Cost.KILOBYTE_COPIED, size / 1024);
        if (state == OPEN) {
            leaving = (sender == scope().runningTask() ? leaving : 0) + size;
            sender = scope().runningTask();
        } else {
            unsent += size;
        }
    }

    private long bufferedAmount() {
        return unsent + (sender == scope().runningTask() ? leaving : 0);
    }

    private void setBinaryType(JsValue value) {
        String type = value.toText();
        if (type.equals("blob") || type.equals("arraybuffer")) {
            binaryType = type;
        }
    }

    private void close(Call call) {
        int code = call.arg(0).isUndefined() ? NO_CODE : call.arg(0).toInt32();
        String reason = call.text(1, "");
        if (!call.arg(0).isUndefined() && code != 1000 && (code < 3000 || code > 4999)) {
            throw DomException.of(
                    "InvalidAccessError",
                    call.failure(
                            "The close code must be either 1000, or between 3000 and 4999. " + code + " is neither."));
        } else if (Utf8.encode(reason).length > LONGEST_REASON) {
            throw syntaxError(call, "The close reason must not be greater than 123 UTF-8 bytes.");
        }
        if (state < CLOSING) {
            boolean wasOpen = state == OPEN;
            state = CLOSING;
            coming.forEach(Job::cancel);
            expect(Network.LATENCY_PS, "close", () -> end(wasOpen ? code : LOST, wasOpen ? reason : ""));
        }
    }

    private void end(int code, String reason) {
        state = CLOSED;
        if (code == LOST) {
            fire(new Event("error"));
        }
        fire(new CloseEvent(code, reason, code != LOST));
    }

    private void expect(long delayPs, String label, Runnable step) {
        coming.add(InParallel.run(scope(), delayPs, JobKind.other("websocket"), step)
                .labelled(label));
    }
}
