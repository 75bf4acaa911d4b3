package dev.loopscope.node.globals;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.ModuleSource;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.node.NodeBindings;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.NodeTimers;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.events.ListenerLimit;
import dev.loopscope.node.modules.Loader;
import dev.loopscope.node.process.Machine;
import dev.loopscope.node.process.ProcessObject;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.threads.NodeBroadcast;
import dev.loopscope.node.threads.NodePort;
import dev.loopscope.node.util.PerfHooks;
import dev.loopscope.node.zlib.WebCompression;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.globals.WebGlobals;
import dev.loopscope.web.messaging.MessagePort;
import dev.loopscope.web.messaging.PortEnd;
import dev.loopscope.web.timeline.Performance;
import java.util.List;

/** What the global object of a Node program or worker thread has, and the APIs that stand behind it. */
final class NodeGlobals implements NodeBindings {
    private static final List<String> ENUMERABLE = List.of(
            "global",
            "clearImmediate",
            "setImmediate",
            "clearInterval",
            "clearTimeout",
            "setInterval",
            "setTimeout",
            "queueMicrotask",
            "structuredClone",
            "atob",
            "btoa",
            "performance",
            "fetch",
            "crypto",
            "navigator");
    static final HostClass<NodeScope> CLASS = HostClass.global("global", NodeScope.class, null, members -> members.with(
                    WebGlobals::declare)
            .with(NodeTimers::declare)
            .with(WebCompression::declare)
            .action(
                    "queueMicrotask",
                    0,
                    Effect.EMITS,
                    (scope, call) -> scope.queueOwnMicrotask(Check.function(call.arg(0), "callback")))
            .value("global", Realm::global)
            .value("Buffer", realm -> realm.get(NodeBuffer.CONSTRUCTOR))
            .value(
                    "performance",
                    realm -> PerfHooks.extend(realm.get(Performance.OF_REALM).toJs()))
            .value("navigator", realm -> Machine.navigator())
            .exposes(NodeBroadcast.NODE_CLASS)
            .value("process", realm -> NodeScope.of(realm).process())
            .readOnlyValues("navigator")
            .replaceableValues("process", "Buffer")
            .enumerating(ENUMERABLE));

    @Override
    public NodeProcess newProcess(NodeScope scope) {
        return ProcessObject.create(scope);
    }

    @Override
    public MessagePort newPort(NodeScope scope, PortEnd end) {
        return new NodePort(scope, end);
    }

    @Override
    public ModuleSource moduleSource(NodeScope scope) {
        return Loader.of(scope).modules();
    }

    @Override
    public void checkListenerLimit(EventTarget target, String type, int count) {
        ListenerLimit.check(target, type, count);
    }
}
