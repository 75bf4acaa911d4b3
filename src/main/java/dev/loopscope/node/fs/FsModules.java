package dev.loopscope.node.fs;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.loop.JobKind;
import dev.loopscope.node.BlockingCall;
import dev.loopscope.node.ThreadPool;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.stream.StreamModules;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.GlobalScope;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** {@code fs} and {@code fs/promises}. */
public final class FsModules {

    /** Linux's names and values, in turn. */
    private static final List<String> CONSTANTS = List.of("""
            UV_FS_SYMLINK_DIR 1 UV_FS_SYMLINK_JUNCTION 2 O_RDONLY 0 O_WRONLY 1 O_RDWR 2 UV_DIRENT_UNKNOWN 0 UV_DIRENT_FILE 1
            UV_DIRENT_DIR 2 UV_DIRENT_LINK 3 UV_DIRENT_FIFO 4 UV_DIRENT_SOCKET 5 UV_DIRENT_CHAR 6 UV_DIRENT_BLOCK 7
            S_IFMT 61440 S_IFREG 32768 S_IFDIR 16384 S_IFCHR 8192 S_IFBLK 24576 S_IFIFO 4096 S_IFLNK 40960 S_IFSOCK 49152
            O_CREAT 64 O_EXCL 128 UV_FS_O_FILEMAP 0 O_NOCTTY 256 O_TRUNC 512 O_APPEND 1024 O_DIRECTORY 65536 O_NOATIME 262144
            O_NOFOLLOW 131072 O_SYNC 1052672 O_DSYNC 4096 O_DIRECT 16384 O_NONBLOCK 2048 S_IRWXU 448 S_IRUSR 256 S_IWUSR 128
            S_IXUSR 64 S_IRWXG 56 S_IRGRP 32 S_IWGRP 16 S_IXGRP 8 S_IRWXO 7 S_IROTH 4 S_IWOTH 2 S_IXOTH 1 F_OK 0 R_OK 4 W_OK 2
            X_OK 1 UV_FS_COPYFILE_EXCL 1 COPYFILE_EXCL 1 UV_FS_COPYFILE_FICLONE 2 COPYFILE_FICLONE 2
            UV_FS_COPYFILE_FICLONE_FORCE 4 COPYFILE_FICLONE_FORCE 4""".split("\\s+"));

    private FsModules() {}

    public static JsValue module() {
        Api fs = Api.object();
        for (List<FileCalls.Operation> operations : List.of(FileCalls.BY_PATH, FileCalls.BY_DESCRIPTOR)) {
            for (FileCalls.Operation operation : operations) {
                fs.action(operation.name(), call -> withCallback(operation, call))
                        .function(
                                operation.name() + "Sync",
                                BlockingCall.timing(
                                        "fs." + operation.name() + "Sync",
                                        call -> FileCalls.runNow(operation, new FileCalls.Arguments(call.from(0)))));
            }
        }
        fs.action("exists", call -> existsLater(call.arg(0), found -> Api.tryCall(call.arg(1), found)));
        Api.on(fs.done().get("exists")).function(Api.promisifyKey(), call -> {
            Deferred found = call.realm().newDeferred();
            existsLater(call.arg(0), found::resolve);
            return found.promise();
        });
        for (String name : List.of("read", "write")) {
            Api.on(fs.done().get(name))
                    .promising(
                            Api.promisifyKey(),
                            call -> withPromise(FileCalls.named(name), new FileCalls.Arguments(call.from(0))));
        }
        for (String name : List.of("realpath", "realpathSync")) {
            // There are no links, so both ways of resolving a path agree.
            fs.done().get(name).define("native", fs.done().get(name));
        }
        return fs.function("existsSync", call -> exists(call.arg(0)))
                .function(
                        "createReadStream",
                        call -> call.realm().get(FileStreams.READ).construct(call.arg(0), call.arg(1)))
                .function(
                        "createWriteStream",
                        call -> call.realm().get(FileStreams.WRITE).construct(call.arg(0), call.arg(1)))
                .lazy("ReadStream", () -> Realm.current().get(FileStreams.READ))
                .lazy("WriteStream", () -> Realm.current().get(FileStreams.WRITE))
                .lazy("Stats", () -> Realm.current().get(FileFacts.STATS))
                .lazy("Dirent", () -> Realm.current().get(FileFacts.DIRENT))
                .lazy("promises", () -> BuiltinModules.get("fs/promises"))
                .value("constants", constants())
                .done();
    }

    public static JsValue promises() {
        Api fs = Api.object();
        FileCalls.BY_PATH.forEach(operation ->
                fs.promising(operation.name(), call -> onFile(operation, new FileCalls.Arguments(call.from(0)))));
        return fs.value("constants", constants()).done();
    }

    private static boolean exists(JsValue path) {
        return Thrown.by(() -> FileCalls.runNow(FileCalls.named("access"), new FileCalls.Arguments(List.of(path))))
                == null;
    }

    private static void existsLater(JsValue path, Consumer<Boolean> done) {
        if (Thrown.by(() -> new FileCalls.Arguments(List.of(path)).name(0)) != null) {
            done.accept(false);
        } else {
            ThreadPool.submit(
                    new ThreadPool.Request("fs.exists", "FSREQCALLBACK", 1, 0), () -> done.accept(exists(path)));
        }
    }

    private static void withCallback(FileCalls.Operation operation, Call call) {
        JsValue last = call.arg(Math.max(1, call.count() - 1));
        boolean optional = operation.name().equals("close") && last.isUndefined();
        JsValue callback = optional ? last : Check.function(last, "cb");
        FileCalls.Arguments given = completed(
                operation, new FileCalls.Arguments(call.from(0).subList(0, call.count() - (optional ? 0 : 1))));
        runUnlessAborted(operation, given, false, (error, result) -> {
            if (!error.isNull() || result.isUndefined()) {
                Api.tryCall(callback, error);
            } else if (movesBytes(operation)) {
                Api.tryCall(callback, error, result, FileCalls.bufferOf(given));
            } else {
                Api.tryCall(callback, error, result);
            }
        });
    }

    /** Only the promise functions take a FileHandle for a path, and an iterable or a stream for data. */
    static JsValue onFile(FileCalls.Operation operation, FileCalls.Arguments given) {
        FileHandle handle = given.at(0).peer(FileHandle.class);
        JsValue data = given.at(1);
        if (handle != null && operation.name().endsWith("File")) {
            return onFile(operation, given.with(0, handle.descriptor(operation.name())));
        } else if (operation.writesFile()
                && data.isObject()
                && !Buffers.isView(data)
                && StreamModules.isIterable(data)) {
            return Async.after(
                    () -> StreamModules.bytesOf(data, given.encoding(2)),
                    bytes -> withPromise(operation, given.with(1, bytes)));
        }
        return withPromise(operation, given);
    }

    private static FileCalls.Arguments completed(FileCalls.Operation operation, FileCalls.Arguments given) {
        return operation.name().equals("read") ? FileCalls.withBuffer(given) : given;
    }

    private static JsValue withPromise(FileCalls.Operation operation, FileCalls.Arguments asked) {
        FileCalls.Arguments given = completed(operation, asked);
        Deferred promise = Realm.current().newDeferred();
        AbortSignal signal = signalOf(operation, given);
        if (signal != null && signal.isAborted()) {
            return promise.reject(NodeErrors.aborted(signal.reason()));
        }
        runUnlessAborted(operation, given, true, (error, result) -> {
            JsValue value = result;
            if (operation.name().equals("open") && error.isNull()) {
                value = new FileHandle(result).toJs();
            } else if (movesBytes(operation)) {
                value = OrdinaryObjects.create(JsValue.NULL)
                        .define(operation.name().equals("read") ? "bytesRead" : "bytesWritten", result)
                        .define("buffer", FileCalls.bufferOf(given));
            }
            JsValue settled = value;
            // Node's own async function takes two jobs to pass the result on.
            passOn(() -> passOn(() -> Async.settle(promise, error, settled)));
        });
        return promise.promise();
    }

    private static void passOn(Runnable step) {
        GlobalScope.current().queueMicrotask(JobKind.PASS_THROUGH, step).labelled("fs.promises");
    }

    private static void runUnlessAborted(
            FileCalls.Operation operation,
            FileCalls.Arguments given,
            boolean promised,
            BiConsumer<JsValue, JsValue> done) {
        AbortSignal signal = signalOf(operation, given);
        if (signal != null
                && signal.isAborted()
                && operation.name().endsWith("File")
                && !given.at(0).isNumber()) {
            done.accept(NodeErrors.aborted(signal.reason()), JsValue.UNDEFINED);
        } else {
            FileCalls.runLater(signal == null ? operation : operation.guardedBy(signal), given, promised, done);
        }
    }

    private static @Nullable AbortSignal signalOf(FileCalls.Operation operation, FileCalls.Arguments given) {
        return Check.signal(given.at(operation.name().equals("readFile") ? 1 : 2));
    }

    private static boolean movesBytes(FileCalls.Operation operation) {
        return operation.name().equals("read") || operation.name().equals("write");
    }

    private static JsValue constants() {
        JsValue constants = OrdinaryObjects.create(JsValue.NULL);
        for (int i = 0; i < CONSTANTS.size(); i += 2) {
            constants.define(CONSTANTS.get(i), Integer.valueOf(CONSTANTS.get(i + 1)));
        }
        return constants;
    }
}
