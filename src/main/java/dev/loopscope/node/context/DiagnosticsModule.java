package dev.loopscope.node.context;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.support.Api;
import dev.loopscope.web.Unsupported;
import java.util.Set;
import java.util.regex.Pattern;

/** {@code node:diagnostics_channel}. */
public final class DiagnosticsModule {
    /** Those of Node's own channels that the simulated APIs publish to. */
    static final Set<String> PUBLISHED = Set.of(
            "net.client.socket",
            "net.server.socket",
            "http.client.request.created",
            "http.client.request.start",
            "http.client.request.error",
            "http.client.response.finish",
            "http.server.request.start",
            "http.server.response.created",
            "http.server.response.finish",
            "child_process");

    private static final Pattern NODES_OWN = Pattern.compile("console\\.(log|info|debug|warn|error)|worker_threads"
            + "|(http|net)\\.(client|server)\\..*|undici:.*|tracing:(module|net\\.server|child_process)\\..*");

    private DiagnosticsModule() {}

    public static JsValue module() {
        JsValue tracing = TracingChannel.constructor();
        return Api.object()
                .function("channel", call -> Channel.named(call.arg(0)))
                .function("hasSubscribers", call -> {
                    Channel channel = Channel.find(call.arg(0));
                    return channel != null && channel.hasSubscribers();
                })
                .function("subscribe", call -> Channel.named(call.arg(0)).invoke("subscribe", call.arg(1)))
                .function("tracingChannel", call -> tracing.construct(call.arg(0)))
                .function("unsubscribe", call -> Channel.named(call.arg(0)).invoke("unsubscribe", call.arg(1)))
                .value("Channel", Realm.current().get(Channel.CONSTRUCTOR))
                .done();
    }

    /** Reports a listener that Node would call, and that will hear nothing here. */
    static void noteListener(JsValue channel) {
        String name = channel.toString();
        if (NODES_OWN.matcher(name).matches() && !PUBLISHED.contains(name)) {
            Unsupported.note(NodeScope.current(), "the diagnostics channel " + name);
        }
    }
}
