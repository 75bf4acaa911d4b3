package dev.loopscope.node.fs;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Symbols;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.NodeErrors;
import java.util.List;
import java.util.stream.Stream;

/** What {@code fs.promises.open} gives. Each method is an operation on its descriptor. */
final class FileHandle extends HostObject {

    private static final HostClass<FileHandle> CLASS = HostClass.of("FileHandle", FileHandle.class, null, members -> {
        for (String name :
                List.of("read", "write", "readFile", "writeFile", "appendFile", "fstat", "fsync", "ftruncate")) {
            members.promising(name.replaceFirst("^f", ""), 0, (handle, call) -> handle.run(name, call.from(0)));
        }
        members.method("createReadStream", 0, (handle, call) -> handle.stream(FileStreams.READ, call.arg(0)))
                .method("createWriteStream", 0, (handle, call) -> handle.stream(FileStreams.WRITE, call.arg(0)))
                .method("readLines", 0, (handle, call) -> BuiltinModules.get("readline")
                        .invoke(
                                "createInterface",
                                Api.object()
                                        .value("input", handle.stream(FileStreams.READ, call.arg(0)))
                                        .value("crlfDelay", Double.POSITIVE_INFINITY)
                                        .done()))
                .promising("close", 0, (handle, call) -> handle.close())
                .promising(Symbols.ASYNC_DISPOSE, 0, (handle, call) -> handle.close())
                .getter("fd", handle -> handle.descriptor);
    });

    private int descriptor;

    FileHandle(JsValue descriptor) {
        this.descriptor = descriptor.toInt32();
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** Once it is closed, its number may be another file's. */
    JsValue descriptor(String call) {
        if (descriptor < 0) {
            throw NodeErrors.raise(
                    NodeErrors.plain("file closed").define("code", "EBADF").define("syscall", call));
        }
        return JsValue.of(descriptor);
    }

    /** Makes a stream's options use this handle, and close it when the stream is destroyed. */
    JsValue streamOptions(JsValue given) {
        return Api.object()
                .valuesOf(given)
                .value("fd", descriptor("createStream"))
                .action("destroy", call -> {
                    call.self().set("fd", null);
                    Async.await(
                            close(),
                            unused -> Api.tryCall(call.arg(1), call.arg(0)),
                            error -> Api.tryCall(call.arg(1), error));
                })
                .done();
    }

    private JsValue stream(RealmLocal<JsValue> type, JsValue given) {
        return Realm.current().get(type).construct(JsValue.UNDEFINED, streamOptions(given));
    }

    private JsValue run(String name, List<JsValue> rest) {
        return FsModules.onFile(
                FileCalls.named(name),
                new FileCalls.Arguments(Stream.concat(Stream.of(descriptor(name)), rest.stream())
                        .toList()));
    }

    private JsValue close() {
        JsValue closed =
                descriptor < 0 ? Realm.current().newDeferred().resolve(JsValue.UNDEFINED) : run("close", List.of());
        descriptor = -1;
        return closed;
    }
}
