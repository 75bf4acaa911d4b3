package dev.loopscope.node.children;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Time;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.tcp.Endpoint;
import dev.loopscope.node.tcp.Sender;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** {@code spawnSync}: the calling thread waits until the child has ended and its pipes have closed. */
final class BlockingRun {
    private final NodeScope parent = NodeScope.current();
    private final Command command;
    private final double maxBuffer;
    private final Wiring wiring;
    private final Map<Integer, ByteArrayOutputStream> outputs = new TreeMap<>();
    private Child.@Nullable Exit exit;
    private JsValue error = JsValue.UNDEFINED;
    private long gatheredBytes;
    private long changedAtPs;

    private BlockingRun(Command command) {
        this.command = command;
        this.maxBuffer = Math.min(Command.maxBuffer(command.options()), NodeBuffer.MAX_LENGTH);
        this.wiring = new Wiring(command.options().get("stdio"), true);
    }

    static JsValue run(Command command) {
        JsValue input = command.options().get("input");
        if (input.toBoolean() && !input.isString() && !Buffers.isView(input)) {
            throw NodeErrors.invalidType(
                    "options.stdio[0]", "of type string or an instance of Buffer, TypedArray, or DataView", input);
        }
        NodeLaunch launch = NodeLaunch.of(command);
        BlockingRun run = new BlockingRun(command);
        if (launch == null) {
            run.wiring.abandon();
            run.error = command.error("spawnSync", "ENOENT", 2);
            return run.result(0);
        }
        run.connect(input.toBoolean() ? NodeBuffer.bytesOf(input, run.encoding(), "input") : new byte[0]);
        Child child = new Child(launch, run.wiring, () -> {}, run::exited);
        run.await(child);
        return run.result(child.pid());
    }

    private void connect(byte[] input) {
        wiring.pipes.forEach((descriptor, endpoint) -> {
            if (descriptor == 0) {
                Sender sender = new Sender(endpoint);
                endpoint.setOwner(sender::flush);
                sender.send(input);
                sender.close();
            } else {
                ByteArrayOutputStream gathered = new ByteArrayOutputStream();
                outputs.put(descriptor, gathered);
                endpoint.setOwner(() -> gather(endpoint, gathered));
            }
        });
    }

    private void gather(Endpoint endpoint, ByteArrayOutputStream gathered) {
        changedAtPs = parent.world().now();
        while (endpoint.hasBytes() && !overflows()) {
            byte[] bytes = endpoint.read(1 << 16);
            gathered.writeBytes(bytes);
            gatheredBytes += bytes.length;
        }
    }

    private void exited(Child.Exit how) {
        exit = how;
        changedAtPs = parent.world().now();
    }

    private void await(Child child) {
        long deadlinePs = command.timeout() > 0 ? parent.agent().now() + Time.ofMs(command.timeout()) : Time.NEVER;
        parent.agent().blockUntil(() -> isOver() || overflows() ? Math.min(changedAtPs, deadlinePs) : deadlinePs);
        if (overflows() || !isOver()) {
            error = overflows()
                    ? command.error("spawnSync", "ENOBUFS", 105)
                    : command.error("spawnSync", "ETIMEDOUT", 110);
            child.signal(command.killSignal());
            wiring.pipes.values().forEach(Endpoint::close);
            parent.agent().blockUntil(() -> exit != null ? changedAtPs : Time.NEVER);
        }
    }

    private boolean overflows() {
        return gatheredBytes > maxBuffer;
    }

    private boolean isOver() {
        return exit != null && outputs.keySet().stream().map(wiring.pipes::get).allMatch(Endpoint::hasEnded);
    }

    private JsValue encoding() {
        JsValue given = command.options().get("encoding");
        return given.toString().equals("buffer") ? JsValue.UNDEFINED : given;
    }

    private JsValue result(int pid) {
        List<JsValue> all = new ArrayList<>(Collections.nCopies(wiring.count, JsValue.NULL));
        outputs.forEach(
                (descriptor, bytes) -> all.set(descriptor, NodeBuffer.encoded(bytes.toByteArray(), encoding())));
        Api result = error.isUndefined() ? Api.object() : Api.object().value("error", error);
        return result.value("status", exit == null ? null : exit.code())
                .value("signal", exit == null ? null : exit.signal())
                .value("output", exit == null ? null : all)
                .value("pid", pid)
                .value("stdout", exit == null ? JsValue.UNDEFINED : all.get(1))
                .value("stderr", exit == null ? JsValue.UNDEFINED : all.get(2))
                .done();
    }
}
