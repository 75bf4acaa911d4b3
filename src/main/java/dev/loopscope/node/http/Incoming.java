package dev.loopscope.node.http;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.stream.Streams;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Prototype;
import dev.loopscope.node.wire.Head;
import dev.loopscope.web.AbortSignal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code http.IncomingMessage}: a readable stream that a {@link MessageReader} fills. */
final class Incoming {
    static final RealmLocal<JsValue> TYPE = new RealmLocal<>(Incoming::declare);

    private static final OrdinaryObjects.Slot<Incoming> OF = new OrdinaryObjects.Slot<>(Incoming.class);

    /** Of these a second is dropped, unless {@code joinDuplicateHeaders} is on. */
    private static final Set<String> SINGLE = Set.of("""
            age authorization content-length content-type etag expires from host if-modified-since if-unmodified-since
            last-modified location max-forwards proxy-authorization referer retry-after server user-agent""".split("\\s+"));

    /** The headers or the trailers. Script gets objects for them only when it asks. */
    private final class Section {
        private List<String> fields = List.of();
        private JsValue joined = JsValue.NULL;
        private JsValue distinct = JsValue.NULL;

        JsValue joined() {
            if (!joined.toBoolean()) {
                joined = Realm.current().newObject();
                addTo(joined);
            }
            return joined;
        }

        JsValue distinct() {
            if (!distinct.toBoolean()) {
                distinct = OrdinaryObjects.create(JsValue.NULL);
                for (int i = 0; i < fields.size(); i += 2) {
                    append(distinct, fields.get(i).toLowerCase(Locale.ROOT), fields.get(i + 1));
                }
            }
            return distinct;
        }

        void fill(String rawName, List<String> given) {
            fields = given;
            self.set(rawName, given);
            if (joined.toBoolean()) {
                addTo(joined);
            }
        }

        private void addTo(JsValue target) {
            for (int i = 0; i < fields.size(); i += 2) {
                addLine(fields.get(i), fields.get(i + 1), target);
            }
        }
    }

    final JsValue self;
    private final Section headers = new Section();
    private final Section trailers = new Section();
    private @Nullable AbortSignal signal;
    boolean consuming;
    boolean dumped;

    private Incoming(JsValue self) {
        this.self = self;
    }

    static Incoming of(JsValue message) {
        Incoming known = OF.find(message);
        return known != null ? known : OF.put(message, new Incoming(message));
    }

    static void resumeSocket(JsValue socket) {
        if (!socket.get("_paused").toBoolean() && socket.get("readable").toBoolean()) {
            socket.invoke("resume");
        }
    }

    private static JsValue declare(Realm realm) {
        JsValue readable = realm.get(Streams.READABLE);
        JsValue type = Api.type("IncomingMessage", readable, (self, call) -> {
            JsValue socket = call.arg(0);
            readable.call(self, Map.of("highWaterMark", socket.get("readableHighWaterMark")));
            // Nothing is read ahead until script has asked once.
            self.get("_readableState").set("readingMore", true);
            self.set("socket", socket);
            self.define("httpVersionMajor", null)
                    .define("httpVersionMinor", null)
                    .define("httpVersion", null)
                    .define("complete", false)
                    .define("rawHeaders", List.of())
                    .define("rawTrailers", List.of())
                    .define("joinDuplicateHeaders", false)
                    .define("aborted", false)
                    .define("upgrade", null)
                    .define("url", "")
                    .define("method", null)
                    .define("statusCode", null)
                    .define("statusMessage", null)
                    .define("client", socket);
        });
        Prototype<Incoming> prototype = new Prototype<>(type, Incoming::of)
                .property(
                        "connection",
                        message -> message.self.get("socket"),
                        (message, value) -> message.self.set("socket", value))
                .flag("_consuming", message -> message.consuming, (message, value) -> message.consuming = value)
                .flag("_dumped", message -> message.dumped, (message, value) -> message.dumped = value)
                .getter("signal", Incoming::signal)
                .chained("setTimeout", (message, call) -> {
                    if (call.arg(1).toBoolean()) {
                        message.self.invoke("on", "timeout", call.arg(1));
                    }
                    Api.tryInvoke(message.self.get("socket"), "setTimeout", call.arg(0));
                })
                .action("_read", (message, call) -> message.read())
                .action("_destroy", (message, call) -> message.destroy(call.arg(0), call.arg(1)))
                .action("_dump", (message, call) -> message.dump())
                .action("_addHeaderLine", (message, call) -> message.addLine(call.text(0), call.arg(1), call.arg(2)));
        declareSection(prototype, "headers", message -> message.headers);
        declareSection(prototype, "trailers", message -> message.trailers);
        return type;
    }

    private static void declareSection(
            Prototype<Incoming> prototype, String name, Function<Incoming, Section> section) {
        prototype
                .property(
                        name,
                        message -> section.apply(message).joined(),
                        (message, value) -> section.apply(message).joined = value)
                .property(
                        name + "Distinct",
                        message -> section.apply(message).distinct(),
                        (message, value) -> section.apply(message).distinct = value);
    }

    void begin(Head head, List<String> fields, boolean joinsDuplicates) {
        self.set("httpVersionMajor", head.major());
        self.set("httpVersionMinor", head.minor());
        self.set("httpVersion", head.major() + "." + head.minor());
        self.set("joinDuplicateHeaders", joinsDuplicates);
        self.set("upgrade", head.upgrades());
        headers.fill("rawHeaders", fields);
        if (head.method() != null) {
            self.set("url", head.target());
            self.set("method", head.method());
        } else {
            self.set("statusCode", head.status());
            self.set("statusMessage", head.target());
        }
    }

    void complete(List<String> fields) {
        self.set("complete", true);
        if (!fields.isEmpty()) {
            trailers.fill("rawTrailers", fields);
        }
        self.invoke("push", JsValue.NULL);
    }

    boolean isComplete() {
        return self.get("complete").toBoolean();
    }

    /** Throws its body away, so that the connection can go on to the next message. */
    void dump() {
        if (!dumped) {
            dumped = true;
            self.invoke("removeAllListeners", "data");
            self.invoke("resume");
        }
    }

    void read() {
        if (!consuming) {
            consuming = true;
            self.get("_readableState").set("readingMore", false);
        }
        resumeSocket(self.get("socket"));
    }

    /** A message that is given up halfway takes its connection with it. */
    private void destroy(JsValue error, JsValue callback) {
        if (!self.get("readableEnded").toBoolean() || !isComplete()) {
            self.set("aborted", true);
            Emitter.emit(self, "aborted");
        }
        Consumer<JsValue> finish = cause -> NodeScope.tick(
                "destroy", () -> Api.tryCall(callback, Emitter.count(self, "error") > 0 ? cause : JsValue.UNDEFINED));
        JsValue socket = self.get("socket");
        if (!socket.toBoolean()
                || socket.get("destroyed").toBoolean()
                || !self.get("aborted").toBoolean()) {
            finish.accept(error);
            return;
        }
        socket.invoke("destroy", error);
        Runnable[] stop = {() -> {}};
        stop[0] = Streams.whenFinished(socket, cause -> {
            stop[0].run();
            finish.accept(HttpErrors.unlessPremature(cause).toBoolean() ? cause : error);
        });
    }

    private AbortSignal signal() {
        if (signal == null) {
            AbortSignal made = new AbortSignal(NodeScope.current());
            signal = made;
            if (self.get("destroyed").toBoolean()) {
                made.abort(JsValue.UNDEFINED);
            } else {
                Emitter.once(self, "close", call -> made.abort(JsValue.UNDEFINED));
            }
        }
        return signal;
    }

    private void addLine(String field, Object value, JsValue target) {
        String name = field.toLowerCase(Locale.ROOT);
        JsValue known = target.get(name);
        if (name.equals("set-cookie")) {
            append(target, name, value);
        } else if (!known.isString()) {
            target.set(name, value);
        } else if (!SINGLE.contains(name) || self.get("joinDuplicateHeaders").toBoolean()) {
            target.set(name, known + (name.equals("cookie") ? "; " : ", ") + value);
        }
    }

    private static void append(JsValue target, String name, Object value) {
        if (target.get(name).isArray()) {
            target.get(name).invoke("push", value);
        } else {
            target.set(name, List.of(value));
        }
    }
}
