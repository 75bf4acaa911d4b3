package dev.loopscope.node;

import dev.loopscope.js.Flow;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.node.support.Api;
import dev.loopscope.web.Unsupported;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What Node calls an async resource: a timer, a tick, a request or a handle, whose callbacks run under its id and with
 * the stores that were current when it was made. {@link AsyncContext#begin} makes one.
 */
public final class AsyncWork {
    /** The class of Node's resource, for each type of work that has no object of its own here. */
    private static final Map<String, String> CLASSES = Map.ofEntries(
            Map.entry("FSREQCALLBACK", "FSReqCallback"),
            Map.entry("GETADDRINFOREQWRAP", "GetAddrInfoReqWrap"),
            Map.entry("HTTPCLIENTREQUEST", "HTTPClientAsyncResource"),
            Map.entry("HTTPINCOMINGMESSAGE", "HTTPServerAsyncResource"),
            Map.entry("MESSAGEPORT", "MessagePort"),
            Map.entry("Microtask", "AsyncResource"),
            Map.entry("PBKDF2REQUEST", "PBKDF2Job"),
            Map.entry("PROCESSWRAP", "Process"),
            Map.entry("RANDOMBYTESREQUEST", "RandomBytesJob"),
            Map.entry("SCRYPTREQUEST", "ScryptJob"),
            Map.entry("SHUTDOWNWRAP", "ShutdownWrap"),
            Map.entry("TCPCONNECTWRAP", "TCPConnectWrap"),
            Map.entry("TCPSERVERWRAP", "TCP"),
            Map.entry("TCPWRAP", "TCP"),
            Map.entry("WORKER", "Worker"),
            Map.entry("WRITEWRAP", "WriteWrap"));

    /** Reports the members that Node's own resources have. A hook may still store a value under such a name. */
    private static final RealmLocal<JsValue> MISSING_MEMBERS = new RealmLocal<>(realm -> {
        Api members = Api.object();
        for (String name : List.of(
                "getAsyncId",
                "getProviderType",
                "hasRef",
                "ref",
                "unref",
                "close",
                "fd",
                "oncomplete",
                "callback",
                "socket",
                "req")) {
            OrdinaryObjects.defineAccessor(
                    members.done(),
                    name,
                    Api.callback(call -> Unsupported.note(
                            NodeScope.current(), "the " + name + " of one of Node's own async resources")),
                    Api.callback(call -> call.self().define(name, call.arg(0))),
                    false);
        }
        return members.done();
    });

    private final AsyncContext context;
    private final long id;
    private final long triggerId;
    private final Flow flow;

    /** What {@link JsValue#of} takes. Null until script asks, if it has no object of its own. */
    private @Nullable Object resource;

    /** As hooks are told it. Empty for the top level. */
    String type = "";

    AsyncWork(AsyncContext context, long id, long triggerId, Flow flow, @Nullable Object resource) {
        this.context = context;
        this.id = id;
        this.triggerId = triggerId;
        this.flow = flow;
        this.resource = resource;
    }

    public long id() {
        return id;
    }

    public long triggerId() {
        return triggerId;
    }

    public Flow flow() {
        return flow;
    }

    public JsValue resource() {
        JsValue made = resource == null ? standIn() : JsValue.of(resource);
        resource = made;
        return made;
    }

    /** Whether it is a handle or a request of the system, around which Node's own code makes more work. */
    boolean isIo() {
        return type.equals("FSREQPROMISE") || (CLASSES.containsKey(type) && !type.equals("Microtask"));
    }

    private JsValue standIn() {
        String name = CLASSES.get(type);
        if (name == null) {
            return Realm.current().newObject();
        }
        JsValue made = InspectStandIns.instanceOf(name);
        made.prototype().setPrototype(Realm.current().get(MISSING_MEMBERS));
        return type.startsWith("HTTP") ? made.define("type", type) : made;
    }

    /**
     * Runs one of its callbacks, from a job. If that throws, the work stays current, so that {@code uncaughtException}
     * listeners see its id and its stores.
     */
    public void run(Runnable callback) {
        Realm.current().runIn(flow, () -> {
            context.enter(this);
            callback.run();
            context.leave(this);
        });
    }

    /** As {@link #run}, for its only callback. */
    public void runLast(Runnable callback) {
        run(() -> {
            try {
                callback.run();
            } finally {
                destroy();
            }
        });
    }

    /** The hooks hear of it later, in the check phase. */
    public void destroy() {
        context.destroyed(id);
    }
}
