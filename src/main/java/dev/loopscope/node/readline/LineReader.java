package dev.loopscope.node.readline;

import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.events.EventIterator;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.AbortSignal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A readline {@code Interface}. Each line answers the open question or, if there is none, is an event. */
final class LineReader {
    private static final double LEAST_CRLF_DELAY_MS = 100;
    private static final int LINES_HELD = 1024;

    private record Question(JsValue query, Consumer<String> answer) {}

    JsValue prompt;

    private final JsValue self;
    private final JsValue input;
    private final JsValue output;
    private final Lines lines;
    private final List<Runnable> stops = new ArrayList<>();
    private @Nullable Question question;
    private @Nullable JsValue iterator;
    private boolean paused;
    private boolean closed;

    LineReader(JsValue self, JsValue options) {
        if (options.get("terminal").toBoolean()) {
            throw NodeErrors.unsupported("readline on a terminal");
        }
        this.self = self;
        this.input = options.get("input");
        this.output = options.get("output");
        this.prompt = options.get("prompt").isUndefined() ? JsValue.of("> ") : options.get("prompt");
        double delayMs = options.get("crlfDelay").toNumber();
        this.lines = new Lines(delayMs > LEAST_CRLF_DELAY_MS ? delayMs : LEAST_CRLF_DELAY_MS);
        if (!input.get("on").isCallable()) {
            throw JsError.typeError("input.on is not a function");
        }
        Emitter.init(self, JsValue.UNDEFINED);
        self.define("line", "").define("input", input).define("output", output).define("terminal", false);
        listen(Check.signal(options));
    }

    void pause() {
        setPaused(true, "pause");
    }

    void resume() {
        setPaused(false, "resume");
    }

    void showPrompt() {
        if (paused) {
            resume();
        }
        print(question == null ? prompt : question.query);
    }

    void write(JsValue data) {
        resume();
        take(data);
    }

    /** While one question is open, another only shows the first again. */
    void ask(JsValue query, JsValue options, Consumer<String> answer, Consumer<JsValue> aborted) {
        AbortSignal signal = Check.signal(options);
        if (signal != null && signal.isAborted()) {
            aborted.accept(NodeErrors.aborted(signal.reason()));
            return;
        }
        checkOpen();
        Runnable stop = Async.onAbort(signal, error -> {
            if (question != null) {
                question = null;
                print(JsValue.of("\r\n"));
            }
            aborted.accept(error);
        });
        if (question == null) {
            question = new Question(query, line -> {
                stop.run();
                answer.accept(line);
            });
        }
        showPrompt();
    }

    JsValue iterator() {
        if (iterator == null) {
            iterator = EventIterator.ofFirstArguments(
                    self, "line", Map.of("close", List.of("close"), "highWaterMark", LINES_HELD));
        }
        return iterator;
    }

    void close() {
        if (!closed) {
            pause();
            closed = true;
            self.define("closed", true);
            stops.forEach(Runnable::run);
            Emitter.emit(self, "close");
        }
    }

    private void listen(@Nullable AbortSignal signal) {
        stops.add(Emitter.on(input, "error", call -> Emitter.emit(self, "error", call.arg(0))));
        stops.add(Emitter.on(input, "data", call -> take(call.arg(0))));
        stops.add(Emitter.on(input, "end", call -> {
            if (!lines.rest().isEmpty()) {
                Emitter.emit(self, "line", lines.rest());
            }
            close();
        }));
        if (signal != null && signal.isAborted()) {
            NodeScope.tick("close", this::close);
        }
        stops.add(Async.onAbort(signal, error -> close()));
        input.invoke("resume");
    }

    private void take(JsValue chunk) {
        for (String line : lines.add(chunk)) {
            Realm.current().meter().chargeStep(Cost.STREAM_STEP);
            Question open = question;
            question = null;
            if (open == null) {
                Emitter.emit(self, "line", line);
            } else {
                open.answer.accept(line);
            }
        }
    }

    private void setPaused(boolean now, String verb) {
        checkOpen();
        if (paused != now) {
            input.invoke(verb);
            paused = now;
            self.define("paused", now);
            Emitter.emit(self, verb);
        }
    }

    private void print(JsValue text) {
        if (!output.isNullish()) {
            output.invoke("write", Check.string(text, "stringToWrite"));
        }
    }

    private void checkOpen() {
        if (closed) {
            throw NodeErrors.raise(NodeErrors.error("ERR_USE_AFTER_CLOSE", "readline was closed"));
        }
    }
}
