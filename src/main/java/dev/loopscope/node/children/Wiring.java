package dev.loopscope.node.children;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.Stdio;
import dev.loopscope.node.fs.FileOutput;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.tcp.Address;
import dev.loopscope.node.tcp.Endpoint;
import dev.loopscope.node.tcp.Loopback;
import dev.loopscope.web.console.Inspect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The descriptors that a child starts with, as its {@code stdio} option gives them. */
final class Wiring {
    /** The parent's end of each pipe, by the child's descriptor. */
    final Map<Integer, Endpoint> pipes = new TreeMap<>();

    final Map<Integer, Stdio> ofChild = new TreeMap<>();
    final int count;

    /** The parent's end of the channel for messages, and the child's. Empty if there is none. */
    List<Endpoint> channel = List.of();

    private final NodeScope parent = NodeScope.current();

    Wiring(JsValue option, boolean sync) {
        List<JsValue> entries = new ArrayList<>(listOf(option.toBoolean() ? option : JsValue.of("pipe")));
        while (entries.size() < 3) {
            entries.add(JsValue.UNDEFINED);
        }
        count = entries.size();
        for (int descriptor = 0; descriptor < count; descriptor++) {
            JsValue entry = entries.get(descriptor);
            connect(descriptor, entry.isNullish() ? JsValue.of(descriptor < 3 ? "pipe" : "ignore") : entry, sync);
        }
    }

    static List<JsValue> listOf(JsValue option) {
        if (option.isArray()) {
            return OrdinaryObjects.elements(option);
        } else if (!option.isString() || !option.toText().matches("ignore|overlapped|pipe|inherit")) {
            throw NodeErrors.invalidValue("stdio", option, "is invalid");
        }
        return List.of(option, option, option);
    }

    /** The child's ends close, since there will be no child. */
    void abandon() {
        ofChild.values().forEach(Stdio::release);
        channel.stream().skip(1).forEach(Endpoint::close);
    }

    private void connect(int descriptor, JsValue entry, boolean sync) {
        if (!entry.isString()) {
            inherit(descriptor, entry.isNumber() ? entry : entry.get("fd"));
            return;
        }
        switch (entry.toText()) {
            case "ignore" -> ofChild.put(descriptor, Stdio.NOWHERE);
            case "inherit" -> inherit(descriptor, JsValue.of(descriptor));
            case "ipc" -> openChannel(sync);
            case "pipe", "overlapped" -> {
                List<Endpoint> ends = pair();
                pipes.put(descriptor, ends.get(0));
                ofChild.put(descriptor, new ChildEnd(parent.world(), ends.get(1)));
            }
            default ->
                throw NodeErrors.raise(NodeErrors.typeError(
                        "ERR_INVALID_SYNC_FORK_INPUT",
                        "Asynchronous forks do not support Buffer, TypedArray, DataView or string input: "
                                + Inspect.inspect(entry)));
        }
    }

    private void inherit(int descriptor, JsValue source) {
        Stdio shared = source.isNumber() ? parent.osProcess().stdio(source.toInt32()) : null;
        if (!source.isNumber() || (shared == null && descriptor == 0)) {
            throw NodeErrors.unsupported("a stream or a file as a child's stdio, but for a file to write to");
        }
        Stdio given = shared != null ? shared : new FileOutput(source);
        given.retain();
        ofChild.put(descriptor, given);
    }

    private void openChannel(boolean sync) {
        if (sync) {
            throw NodeErrors.raise(NodeErrors.error("ERR_IPC_SYNC_FORK", "IPC cannot be used with synchronous forks"));
        } else if (!channel.isEmpty()) {
            throw NodeErrors.raise(NodeErrors.error("ERR_IPC_ONE_PIPE", "Child process can have only one IPC pipe"));
        }
        channel = pair();
    }

    private List<Endpoint> pair() {
        List<Endpoint> ends = new ArrayList<>(2);
        ends.add(0, Loopback.of(parent.world()).connectOutside(Address.ofPath(""), ends::add));
        return ends;
    }
}
