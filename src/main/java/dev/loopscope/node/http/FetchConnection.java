package dev.loopscope.node.http;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.net.Ip;
import dev.loopscope.node.net.NetModule;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.tcp.Address;
import dev.loopscope.node.tcp.Loopback;
import dev.loopscope.node.wire.Head;
import dev.loopscope.node.wire.HttpParser;
import dev.loopscope.node.wire.ParseError;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.fetch.HttpRequest;
import dev.loopscope.web.fetch.OwnServers;
import dev.loopscope.web.streams.ReadableStream;
import dev.loopscope.web.url.Url;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A socket on which {@code fetch} talks to one of the program's own servers, as undici does: one request at a time, and
 * kept for the next while it is idle.
 */
public final class FetchConnection implements HttpParser.Listener {
    private static final RealmLocal<Map<String, ArrayDeque<FetchConnection>>> IDLE =
            new RealmLocal<>(realm -> new HashMap<>());
    private static final int USUAL_IDLE_MS = 4_000;
    private static final int MARGIN_MS = 2_000;
    private static final int SILENCE_MS = 300_000;

    /** The ports of other protocols, to which the Fetch standard forbids requests. */
    private static final Set<Integer> BAD_PORTS = Set.of(
            1, 7, 9, 11, 13, 15, 17, 19, 20, 21, 22, 23, 25, 37, 42, 43, 53, 69, 77, 79, 87, 95, 101, 102, 103, 104,
            109, 110, 111, 113, 115, 117, 119, 123, 135, 137, 139, 143, 161, 179, 389, 427, 465, 512, 513, 514, 515,
            526, 530, 531, 532, 540, 548, 554, 556, 563, 587, 601, 636, 989, 990, 993, 995, 1719, 1720, 1723, 2049,
            3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080);

    private final ArrayDeque<FetchConnection> pool;
    private final JsValue socket;
    private final HttpParser parser = new HttpParser(false, false, HttpParser.USUAL_MAX_HEAD, this);
    private @Nullable FetchExchange exchange;
    private @Nullable FetchUpload upload;
    private @Nullable Head head;
    private Runnable ignoreAbort = () -> {};

    private FetchConnection(Url url, ArrayDeque<FetchConnection> pool) {
        this.pool = pool;
        this.socket = NetModule.connect(List.of(JsValue.of(portOf(url)), JsValue.of(hostOf(url))))
                .invoke("setNoDelay");
        Emitter.on(socket, "data", call -> parse(MessageReader.bytesOf(call.arg(0))));
        Emitter.on(socket, "end", call -> ended());
        Emitter.on(socket, "error", call -> fail(call.arg(0)));
        Emitter.on(
                socket,
                "timeout",
                call -> fail(
                        head == null
                                ? failure("HeadersTimeoutError", "UND_ERR_HEADERS_TIMEOUT", "Headers Timeout Error")
                                : failure("BodyTimeoutError", "UND_ERR_BODY_TIMEOUT", "Body Timeout Error")));
    }

    /** See {@link OwnServers#send}. A port that has had no server is the mocks' if they have an answer. */
    public static boolean send(
            HttpRequest request, @Nullable ReadableStream body, AbortSignal signal, OwnServers.Receiver receiver) {
        NodeScope scope = NodeScope.current();
        Url url = request.url();
        Loopback loopback = Loopback.of(scope.world());
        JsValue refusal = !url.scheme().startsWith("http")
                ? null
                : BAD_PORTS.contains(portOf(url)) ? NodeErrors.plain("bad port") : FetchUpload.refusal(request);
        if (refusal != null) {
            receiver.failed(refusal);
            return true;
        } else if (!loopback.hasHadServer()
                || !url.scheme().equals("http")
                || !isLocal(hostOf(url))
                || (!loopback.knows(portOf(url)) && new MockedHost(url.origin()).standsIn())) {
            return false;
        }
        scope.meter().charge(Cost.REQUEST);
        ArrayDeque<FetchConnection> pool =
                scope.realm().get(IDLE).computeIfAbsent(url.origin(), origin -> new ArrayDeque<>());
        (pool.isEmpty() ? new FetchConnection(url, pool) : pool.remove()).begin(request, body, signal, receiver);
        return true;
    }

    @Override
    public HttpParser.Next head(Head given) {
        head = given;
        if (given.isInterim() || exchange == null) {
            return HttpParser.Next.NO_BODY;
        }
        return exchange.answer(given) ? HttpParser.Next.BODY : HttpParser.Next.NO_BODY;
    }

    @Override
    public void body(byte[] bytes) {
        if (exchange != null) {
            exchange.receive(bytes);
        }
    }

    @Override
    public void completed(List<String> trailers) {
        FetchExchange done = exchange;
        if (done == null || head == null || head.isInterim()) {
            return;
        }
        exchange = null;
        ignoreAbort.run();
        double idleMs = Math.min(
                HttpAgent.keepAliveHintMs(String.valueOf(head.field("keep-alive")))
                                .orElse(USUAL_IDLE_MS + MARGIN_MS)
                        - MARGIN_MS,
                2 * SILENCE_MS);
        if (head.keepsAlive() && idleMs > 0 && upload != null && upload.leavesConnectionOpen()) {
            socket.invoke("resume").invoke("unref").invoke("setTimeout", idleMs);
            // undici waits a turn, in case the server closes the connection. So a fetch that follows at once opens
            // another.
            BuiltinModules.get("timers").invoke("setImmediate", Api.callback(call -> {
                if (!socket.get("destroyed").toBoolean()) {
                    pool.add(this);
                }
            }));
        } else {
            socket.invoke("destroy");
        }
        done.complete();
    }

    private void begin(
            HttpRequest request, @Nullable ReadableStream body, AbortSignal signal, OwnServers.Receiver receiver) {
        FetchExchange next = new FetchExchange(request, receiver, socket);
        exchange = next;
        head = null;
        ignoreAbort = signal.whenAborted(() -> {
            exchange = null;
            socket.invoke("destroy");
            next.abort(signal.reason());
        });
        socket.invoke("ref").invoke("setTimeout", SILENCE_MS);
        upload = new FetchUpload(request, socket, this::fail);
        upload.start(body);
    }

    private void parse(byte[] bytes) {
        try {
            parser.execute(bytes);
        } catch (ParseError error) {
            if (error.code().equals("HPE_HEADER_OVERFLOW")) {
                fail(failure("HeadersOverflowError", "UND_ERR_HEADERS_OVERFLOW", "Headers Overflow Error"));
                return;
            }
            fail(failure(
                    "HTTPParserError",
                    error.code(),
                    "Response does not match the HTTP/1.1 protocol (" + error.reason() + ")"));
        }
    }

    private void ended() {
        try {
            parser.finish();
        } catch (ParseError cutShort) {
            if (head != null && !head.keepsAlive() && head.field("content-length") != null) {
                fail(failure(
                        "ResponseContentLengthMismatchError",
                        "UND_ERR_RES_CONTENT_LENGTH_MISMATCH",
                        "Response body length does not match content-length header"));
                return;
            }
        }
        fail(failure("SocketError", "UND_ERR_SOCKET", "other side closed"));
    }

    private void fail(JsValue cause) {
        FetchExchange failed = exchange;
        exchange = null;
        ignoreAbort.run();
        pool.remove(this);
        socket.invoke("destroy");
        if (failed != null) {
            failed.fail(cause);
        }
    }

    static JsValue failure(String name, String code, String message) {
        return NodeErrors.plain(message).define("name", name).define("code", code);
    }

    private static boolean isLocal(String host) {
        return host.equals("localhost")
                || (Ip.versionOf(host) != 0 && Address.of(host, 0).isLocal());
    }

    private static String hostOf(Url url) {
        return String.valueOf(url.host()).replace("[", "").replace("]", "");
    }

    private static int portOf(Url url) {
        String both = url.hostAndPort();
        return both.equals(url.host()) ? 80 : Integer.parseInt(both.substring(both.lastIndexOf(':') + 1));
    }
}
