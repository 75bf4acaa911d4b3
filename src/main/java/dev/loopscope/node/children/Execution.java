package dev.loopscope.node.children;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.node.NodeTimers;
import dev.loopscope.node.Timeout;
import dev.loopscope.node.buffer.Encoding;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One call of {@code exec} or {@code execFile}: it gathers a child's output, and calls back when the child has closed. */
final class Execution {
    private final JsValue child;
    private final String line;
    private final String killSignal;
    private final JsValue callback;
    private final JsValue encoding;
    private final double maxBuffer;
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
    private @Nullable Timeout timer;
    private JsValue failure = JsValue.NULL;
    private boolean killed;
    private boolean done;

    private Execution(JsValue child, String line, Command command, JsValue callback) {
        this.child = child;
        this.line = line;
        this.killSignal = command.killSignal();
        this.callback = callback;
        JsValue given = command.options().has("encoding") ? command.options().get("encoding") : JsValue.of("utf8");
        this.encoding = given.isString() && Encoding.named(given.toText()) != null ? given : JsValue.UNDEFINED;
        this.maxBuffer = Command.maxBuffer(command.options());
    }

    static JsValue start(JsValue file, JsValue arguments, JsValue options, JsValue callback) {
        Command command = Command.of(file, arguments, options);
        Command.maxBuffer(options);
        Api passed = Api.object();
        List.of("cwd", "env", "shell", "signal").forEach(name -> passed.value(name, options.get(name)));
        JsValue child = ChildProcess.spawn(Command.of(file, arguments, passed.done()));
        Execution execution = new Execution(child, lineOf(file, arguments), command, callback);
        if (command.timeout() > 0) {
            execution.timer = NodeTimers.startOwn("exec timeout", command.timeout(), false, execution::kill)
                    .setReferenced(true);
        }
        execution.gather("stdout", execution.output);
        execution.gather("stderr", execution.errors);
        Emitter.on(child, "close", call -> execution.finish(call.arg(0), call.arg(1)));
        Emitter.on(child, "error", call -> {
            execution.failure = call.arg(0);
            execution.closePipes();
            execution.finish(JsValue.UNDEFINED, JsValue.UNDEFINED);
        });
        return child;
    }

    static String lineOf(JsValue file, JsValue arguments) {
        return Stream.concat(Stream.of(file), OrdinaryObjects.elements(arguments).stream())
                .map(JsValue::toText)
                .collect(Collectors.joining(" "));
    }

    private void gather(String name, ByteArrayOutputStream gathered) {
        JsValue stream = child.get(name);
        if (!encoding.isUndefined()) {
            stream.invoke("setEncoding", encoding);
        }
        Emitter.on(stream, "data", call -> {
            byte[] bytes = NodeBuffer.bytesOf(call.arg(0), stream.get("readableEncoding"), "chunk");
            int room = (int) (maxBuffer - gathered.size());
            boolean overflows = bytes.length > room;
            if (overflows) {
                // Node cuts text after as many characters as there was room for bytes.
                bytes = NodeBuffer.bytesOf(
                        call.arg(0).invoke("slice", 0, Math.max(0, room)), stream.get("readableEncoding"), "chunk");
            }
            NodeBuffer.checkSize((long) gathered.size() + bytes.length);
            gathered.writeBytes(bytes);
            if (overflows) {
                failure =
                        NodeErrors.rangeError("ERR_CHILD_PROCESS_STDIO_MAXBUFFER", name + " maxBuffer length exceeded");
                kill();
            }
        });
    }

    private void kill() {
        closePipes();
        killed = true;
        child.invoke("kill", killSignal);
    }

    private void closePipes() {
        child.get("stdout").invoke("destroy");
        child.get("stderr").invoke("destroy");
    }

    private void finish(JsValue code, JsValue signal) {
        if (done) {
            return;
        }
        done = true;
        if (timer != null) {
            timer.clear();
        }
        JsValue errorText = resultOf("stderr", errors);
        if (failure.isNull() && !code.equals(JsValue.of(0))) {
            failure = NodeErrors.plain("Command failed: " + line + "\n" + errorText.toText())
                    .define("code", code)
                    .define("killed", killed || child.get("killed").toBoolean())
                    .define("signal", signal);
        }
        Api.tryCall(
                callback,
                failure.isNull() ? failure : failure.define("cmd", line),
                resultOf("stdout", output),
                errorText);
    }

    private JsValue resultOf(String name, ByteArrayOutputStream gathered) {
        return NodeBuffer.encoded(gathered.toByteArray(), child.get(name).get("readableEncoding"));
    }
}
