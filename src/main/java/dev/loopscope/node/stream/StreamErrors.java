package dev.loopscope.node.stream;

import dev.loopscope.js.JsValue;
import dev.loopscope.node.support.NodeErrors;

/** The errors of a stream, which an HTTP message and a file stream give too. */
public final class StreamErrors {
    private StreamErrors() {}

    public static JsValue afterDestroy(String method) {
        return NodeErrors.error("ERR_STREAM_DESTROYED", "Cannot call " + method + " after a stream was destroyed");
    }

    public static JsValue writeAfterEnd() {
        return NodeErrors.error("ERR_STREAM_WRITE_AFTER_END", "write after end");
    }

    public static JsValue alreadyFinished() {
        return NodeErrors.error("ERR_STREAM_ALREADY_FINISHED", "Cannot call end after a stream was finished");
    }

    public static JsValue nullValue() {
        return NodeErrors.typeError("ERR_STREAM_NULL_VALUES", "May not write null values to stream");
    }

    public static RuntimeException notImplemented(String method) {
        return NodeErrors.raise(
                NodeErrors.error("ERR_METHOD_NOT_IMPLEMENTED", "The " + method + "() method is not implemented"));
    }

    static JsValue calledTwice() {
        return NodeErrors.error("ERR_MULTIPLE_CALLBACK", "Callback called multiple times");
    }
}
