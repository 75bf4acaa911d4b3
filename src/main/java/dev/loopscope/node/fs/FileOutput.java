package dev.loopscope.node.fs;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.Stdio;
import java.util.function.Consumer;

/** An open file, as a child's standard output or standard error. */
public final class FileOutput implements Stdio {
    private final FileSystem files;
    private final FileSystem.Open file;

    public FileOutput(JsValue descriptor) {
        files = Realm.current().get(FileSystem.OF_REALM);
        file = files.opened(descriptor, "spawn");
    }

    @Override
    public void write(NodeScope writer, byte[] bytes, Consumer<JsValue> done) {
        writer.agent().synchronize();
        files.write(file, bytes, -1);
        done.accept(JsValue.NULL);
    }
}
