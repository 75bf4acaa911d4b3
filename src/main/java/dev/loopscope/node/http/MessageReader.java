package dev.loopscope.node.http;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.node.AsyncWork;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.wire.Head;
import dev.loopscope.node.wire.HttpParser;
import dev.loopscope.node.wire.ParseError;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a socket's bytes into {@link Incoming} messages. Script sees it as {@code socket.parser}. */
abstract class MessageReader extends HostObject implements HttpParser.Listener {
    private static final int USUAL_MAX_FIELDS = 1_000;
    private static final HostClass<MessageReader> CLASS =
            HostClass.of("HTTPParser", MessageReader.class, null, members -> members.getter(
                            "socket", reader -> reader.freed ? null : reader.socket)
                    .getter("incoming", reader -> reader.incoming == null ? null : reader.incoming.self));

    /** Node compiles its own HTTP code during its first message, and then interprets it for about this many. */
    private static final int COLD_MESSAGES = 100;

    private static final RealmLocal<long[]> MESSAGES_READ = new RealmLocal<>(realm -> new long[1]);

    final NodeScope scope = NodeScope.current();
    final JsValue socket;
    private final boolean readsRequests;
    private final AsyncWork work;
    private HttpParser parser;
    private long maxFields;
    private boolean joinsDuplicates;

    /** The latest message. */
    @Nullable
    Incoming incoming;

    boolean freed;

    MessageReader(JsValue socket, boolean readsRequests) {
        this.socket = socket;
        this.readsRequests = readsRequests;
        this.work = scope.asyncContext().begin(readsRequests ? "HTTPINCOMINGMESSAGE" : "HTTPCLIENTREQUEST", null);
        this.parser = new HttpParser(readsRequests, false, HttpParser.USUAL_MAX_HEAD, this);
    }

    /** The owner is the server or the request. Call this before any bytes come. */
    final void readLimits(JsValue owner) {
        long maxHead = owner.get("maxHeaderSize").toUint32();
        boolean lenient = owner.get("insecureHTTPParser").toBoolean();
        if (lenient || maxHead > 0) {
            parser = new HttpParser(readsRequests, lenient, maxHead > 0 ? maxHead : HttpParser.USUAL_MAX_HEAD, this);
        }
        JsValue count = owner.get("maxHeadersCount");
        maxFields = !count.isNumber() ? USUAL_MAX_FIELDS : count.toInt32() > 0 ? count.toInt32() : Integer.MAX_VALUE;
        joinsDuplicates = owner.get("joinDuplicateHeaders").toBoolean();
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** The constructor of its messages. */
    abstract JsValue messageType();

    abstract HttpParser.Next received(Incoming message, Head head);

    @Override
    public final HttpParser.Next head(Head head) {
        long earlier = scope.realm().get(MESSAGES_READ)[0]++;
        scope.meter()
                .charge(
                        earlier == 0
                                ? Cost.HTTP_FIRST_MESSAGE
                                : earlier < COLD_MESSAGES ? Cost.HTTP_COLD_MESSAGE : Cost.HTTP_MESSAGE);
        Incoming message = Incoming.of(messageType().construct(socket));
        message.begin(
                head, head.fields().subList(0, (int) Math.min(head.fields().size(), 2 * maxFields)), joinsDuplicates);
        incoming = freed ? null : message;
        return freed ? HttpParser.Next.BODY : received(message, head);
    }

    @Override
    public void body(byte[] bytes) {
        if (incoming != null
                && !incoming.dumped
                && !incoming.self.invoke("push", NodeBuffer.of(bytes)).toBoolean()) {
            socket.invoke("pause");
        }
    }

    @Override
    public void completed(List<String> trailers) {
        if (incoming != null) {
            incoming.complete(trailers);
        }
        if (!freed) {
            Incoming.resumeSocket(socket);
        }
    }

    /** Gives the error for script if the bytes are not HTTP. */
    final @Nullable JsValue execute(byte[] bytes) {
        scope.asyncContext().enter(work);
        try {
            parser.execute(bytes);
            scope.asyncContext().leave(work);
            return null;
        } catch (ParseError error) {
            scope.asyncContext().leave(work);
            return describe("Parse Error: " + error.reason(), error, parser.position())
                    .define("rawPacket", NodeBuffer.of(bytes));
        }
    }

    /** Gives the error for script if a message was cut short. */
    final @Nullable JsValue finish() {
        try {
            parser.finish();
            return null;
        } catch (ParseError error) {
            return describe("Parse Error", error, 0);
        }
    }

    final boolean isUpgrading() {
        return incoming != null && incoming.self.get("upgrade").toBoolean();
    }

    /** What of those bytes belongs to the protocol that follows. */
    final JsValue rest(byte[] bytes) {
        return NodeBuffer.of(Arrays.copyOfRange(bytes, parser.position(), bytes.length));
    }

    void free() {
        if (!freed) {
            work.destroy();
        }
        freed = true;
        incoming = null;
        socket.set("parser", null);
    }

    static byte[] bytesOf(JsValue chunk) {
        return NodeBuffer.bytesOf(chunk, JsValue.UNDEFINED, "chunk");
    }

    private static JsValue describe(String message, ParseError error, int position) {
        return NodeErrors.plain(message)
                .define("bytesParsed", position)
                .define("code", error.code())
                .define("reason", error.reason());
    }
}
