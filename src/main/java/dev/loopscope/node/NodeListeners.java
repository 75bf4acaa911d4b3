package dev.loopscope.node;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import dev.loopscope.node.support.Api;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.ListenerPolicy;

/** How Node treats the listeners of an EventTarget. */
record NodeListeners(NodeScope node) implements ListenerPolicy {
    @Override
    public void added(EventTarget target, String type, int count) {
        node.bindings().checkListenerLimit(target, type, count);
    }

    /** What a listener throws is thrown again in a tick, so the other listeners run first. */
    @Override
    public void run(GlobalScope scope, Runnable listener) {
        Thrown thrown = Thrown.by(listener);
        if (thrown != null) {
            throwInTick(thrown);
        }
    }

    /** An async listener's rejection is thrown in a tick too, and is no unhandled rejection. */
    @Override
    public void returned(GlobalScope scope, JsValue result) {
        JsValue then = result.isObject() ? result.get("then") : JsValue.UNDEFINED;
        if (then.isCallable()) {
            then.call(
                    result,
                    JsValue.UNDEFINED,
                    Api.callback(call ->
                            throwInTick(Thrown.of(call.arg(0), node.meter().site()))));
        }
    }

    private void throwInTick(Thrown thrown) {
        NodeScope.tick("throw", () -> node.report(thrown));
    }
}
