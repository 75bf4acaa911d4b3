package dev.loopscope.node;

import dev.loopscope.js.JsValue;
import dev.loopscope.web.text.Utf8;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one of a process's first descriptors leads to. A child that inherits it shares the same one. */
public interface Stdio {
    /** The run's console, as standard output (1) or standard error (2). As standard input (0) it is not simulated. */
    record Console(int descriptor) implements Stdio {
        @Override
        public void write(NodeScope writer, byte[] bytes, Consumer<JsValue> done) {
            writer.writeToConsole(descriptor, Utf8.decodeWithMark(bytes, bytes.length));
            done.accept(JsValue.NULL);
        }
    }

    /** {@code /dev/null}. */
    Stdio NOWHERE = (writer, bytes, done) -> done.accept(JsValue.NULL);

    /** Calls back with null or an error: at once, or in a later task if there is no room yet. */
    void write(NodeScope writer, byte[] bytes, Consumer<JsValue> done);

    /** Blocks until there are bytes, and gives none at the end of the input. */
    default byte[] readNow(NodeScope reader, int most) {
        return new byte[0];
    }

    /** A readable stream of it; null if there is nothing to read. */
    default @Nullable JsValue openReader() {
        return null;
    }

    /** Another process has it open too. */
    default void retain() {}

    default void release() {}
}
