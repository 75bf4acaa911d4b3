package dev.loopscope.web.messaging;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.clone.Serialized;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.web.Dialect;
import dev.loopscope.web.DomException;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Unsupported;

/** DataCloneErrors, in Chromium's words or Node's. */
record CloneErrors(Call call) implements Serialized.Refusals {
    @Override
    public RuntimeException because(String reason) {
        return error(reason, reason);
    }

    @Override
    public RuntimeException of(HostObject uncloneable) {
        if (uncloneable instanceof Transferable) {
            return because(
                    "An " + uncloneable.hostClass().name() + " could not be cloned because it was not transferred.");
        }
        return uncloneable instanceof MessagePort
                ? error(
                        "A MessagePort could not be cloned because it was not transferred.",
                        "Object that needs transfer was found in message but not listed in transferList")
                : error(
                        uncloneable.hostClass().name() + " object could not be cloned.",
                        "Cannot clone object of unsupported type.");
    }

    RuntimeException notTransferable(int index, JsValue item) {
        HostObject peer = item.peer(HostObject.class);
        if (peer != null && peer.hostClass().name().endsWith("Stream")) {
            return Unsupported.use(
                    GlobalScope.of(call.realm()),
                    "transferring a " + peer.hostClass().name());
        }
        return error(
                "Value at index " + index + " does not have a transferable type.",
                "Found invalid value in transferList.");
    }

    RuntimeException duplicate(int index, JsValue item) {
        return Buffers.isArrayBuffer(item)
                ? error(
                        "ArrayBuffer at index " + index + " is a duplicate of an earlier ArrayBuffer.",
                        "Transfer list contains duplicate ArrayBuffer")
                : error(
                        "Message port at index " + index + " is a duplicate of an earlier port.",
                        "Transfer list contains duplicate MessagePort");
    }

    RuntimeException detached(int index, JsValue item) {
        return Buffers.isArrayBuffer(item)
                ? error(
                        "ArrayBuffer at index " + index + " is already detached.",
                        "Cannot transfer object of unsupported type.")
                : error(
                        "Port at index " + index + " is already neutered.",
                        "MessagePort in transfer list is already detached");
    }

    RuntimeException sourcePort(int index) {
        return error("Port at index " + index + " contains the source port.", "Transfer list contains source port");
    }

    private RuntimeException error(String browser, String node) {
        return DomException.of("DataCloneError", Dialect.of(call, browser, node));
    }
}
