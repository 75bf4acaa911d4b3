package dev.loopscope.node.process;

import dev.loopscope.js.JsValue;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;

final class StandardStreams {
    static JsValue output(NodeScope scope, int descriptor) {
        return Api.object().function("write", call -> { scope.recorder().write(scope.agent(), descriptor == 1 ? "log" : "error", call.text(0)); return true; }).done();
    }
    static JsValue input() { throw NodeErrors.unsupported("process.stdin"); }
}
