package dev.loopscope.node.threads;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.messaging.Clone;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one thread knows of the others, and its {@code worker_threads} module. */
public final class Threads {
    static final RealmLocal<Threads> OF_REALM = new RealmLocal<>(realm -> new Threads());

    /** Both end with this thread. */
    final Set<NodePort> ports = new LinkedHashSet<>();

    final Set<WorkerThread> children = new LinkedHashSet<>();
    final Map<JsValue, Clone> environmentData = new LinkedHashMap<>();
    int id;
    String name = "";
    JsValue workerData = JsValue.NULL;

    @Nullable
    NodePort parentPort;

    private Threads() {}

    public static JsValue module() {
        Realm realm = Realm.current();
        Threads own = realm.get(OF_REALM);
        return Api.object()
                .value("isMainThread", own.id == 0)
                .value("isInternalThread", false)
                .value("threadId", own.id)
                .value("threadName", own.name)
                .value("parentPort", own.parentPort)
                .value("workerData", own.workerData)
                .value("resourceLimits", Map.of())
                .value("SHARE_ENV", JsValue.symbolFor("nodejs.worker_threads.SHARE_ENV"))
                .value("Worker", WorkerThread.declare())
                .globals("MessageChannel", "MessagePort", "BroadcastChannel")
                .function("receiveMessageOnPort", Threads::receiveNow)
                .action(
                        "setEnvironmentData",
                        call -> own.environmentData.put(call.arg(0), Clone.of(call, call.arg(1), List.of())))
                .function("getEnvironmentData", call -> {
                    Clone data = own.environmentData.get(call.arg(0));
                    return data == null ? JsValue.UNDEFINED : data.read();
                })
                .done();
    }

    private static Object receiveNow(Call call) {
        NodePort port = call.arg(0).peer(NodePort.class);
        if (port == null) {
            throw NodeErrors.invalidType("port", "a MessagePort instance", call.arg(0));
        }
        NodeScope.current().agent().synchronize();
        Clone message = port.take();
        return message == null
                ? JsValue.UNDEFINED
                : Map.of("message", message.receive().data());
    }
}
