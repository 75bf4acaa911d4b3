package dev.loopscope.node.fs;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.OsProcess;
import dev.loopscope.node.ThreadPool;
import dev.loopscope.node.buffer.Encoding;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.AbortSignal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The table of file operations. Each becomes a {@code Sync}, a callback and a promise function. */
final class FileCalls {
    /**
     * The arguments of one call, without its callback.
     *
     * @param file the file that its path names, if an earlier trip has opened it
     */
    record Arguments(List<JsValue> all, FileSystem.@Nullable Open file) {
        Arguments(List<JsValue> all) {
            this(all, null);
        }

        Arguments with(int index, JsValue value) {
            List<JsValue> changed = new ArrayList<>(all);
            changed.set(index, value);
            return new Arguments(changed);
        }

        JsValue at(int index) {
            return index < all.size() ? all.get(index) : JsValue.UNDEFINED;
        }

        String name(int index) {
            return FileSystem.nameOf(at(index));
        }

        JsValue encoding(int index) {
            JsValue encoding = at(index).isString() ? at(index) : at(index).get("encoding");
            if (encoding.toBoolean()
                    && !encoding.toString().equals("buffer")
                    && Encoding.named(encoding.toString()) == null) {
                throw NodeErrors.invalidValue("encoding", encoding, "is invalid encoding");
            }
            return encoding;
        }

        String flag(int index, String usual) {
            return at(index).get("flag").isNullish() ? usual : flagsOf(at(index).get("flag"));
        }

        long number(int index, long usual) {
            return at(index).isNumber()
                    ? (long) at(index).toNumber()
                    : at(index).isBigInt() ? new BigInteger(at(index).toText()).longValue() : usual;
        }

        /** The permissions to create with: a number or octal text, by itself or among options. */
        int mode(int index, int usual) {
            JsValue mode = at(index).isObject() ? at(index).get("mode") : at(index);
            return mode.isNumber()
                    ? mode.toInt32()
                    : mode.isString() && mode.toText().matches("[0-7]{1,5}")
                            ? Integer.parseInt(mode.toText(), 8)
                            : usual;
        }
    }

    /** @param trips how many times it goes to the thread pool */
    record Operation(String name, int trips, BiFunction<FileSystem, Arguments, Object> body) {
        boolean writesFile() {
            return name.equals("writeFile") || name.equals("appendFile");
        }

        Operation guardedBy(AbortSignal signal) {
            return new Operation(name, signal.isAborted() ? 1 : trips, (fs, given) -> {
                if (signal.isAborted()) {
                    throw NodeErrors.raise(NodeErrors.aborted(signal.reason()));
                }
                return body.apply(fs, given);
            });
        }
    }

    static final List<Operation> BY_PATH = List.of(
            new Operation("readFile", 4, FileCalls::readFile),
            action("writeFile", 3, (fs, given) -> writeFile(fs, given, "writeFile")),
            action("appendFile", 3, (fs, given) -> writeFile(fs, given, "appendFile")),
            action("access", 1, (fs, given) -> fs.access(given.name(0), given.number(1, 0))),
            new Operation("stat", 1, (fs, given) -> stat(fs, given, "stat")),
            new Operation("lstat", 1, (fs, given) -> stat(fs, given, "lstat")),
            new Operation("readdir", 1, FileCalls::readDirectory),
            new Operation(
                    "mkdir",
                    1,
                    (fs, given) -> fs.makeDirectory(
                            given.name(0),
                            given.at(1).get("recursive").toBoolean(),
                            given.mode(1, Disk.DIRECTORY_MODE))),
            new Operation("mkdtemp", 1, FileCalls::makeTemporary),
            action(
                    "rmdir",
                    1,
                    (fs, given) -> fs.removeDirectory(
                            given.name(0), given.at(1).get("recursive").toBoolean())),
            action("rm", 3, (fs, given) -> fs.remove(given.name(0), given.at(1))),
            action("unlink", 1, (fs, given) -> fs.unlink(given.name(0))),
            action("rename", 1, (fs, given) -> fs.rename(given.name(0), given.name(1))),
            action("copyFile", 1, (fs, given) -> fs.copy(given.name(0), given.name(1), given.number(2, 0) % 2 == 1)),
            action(
                    "truncate",
                    3,
                    (fs, given) -> fs.disk.resize(fs.open(given.name(0), "r+").entry, Math.max(0, given.number(1, 0)))),
            new Operation("realpath", 1, (fs, given) -> {
                fs.existing(given.name(0), "lstat");
                return FileSystem.absolute(given.name(0));
            }),
            new Operation(
                    "open",
                    1,
                    (fs, given) ->
                            fs.register(fs.open(given.name(0), flagsOf(given.at(1)), given.mode(2, Disk.FILE_MODE)))));

    static final List<Operation> BY_DESCRIPTOR = List.of(
            action("close", 1, (fs, given) -> fs.close(given.at(0))),
            new Operation("read", 1, FileCalls::read),
            new Operation("write", 1, FileCalls::write),
            new Operation(
                    "fstat", 1, (fs, given) -> FileFacts.stats(fs.opened(given.at(0), "fstat").entry, given.at(1))),
            action("fsync", 1, (fs, given) -> fs.opened(given.at(0), "fsync")),
            action(
                    "ftruncate",
                    1,
                    (fs, given) -> fs.disk.resize(
                            fs.opened(given.at(0), "ftruncate").entry, Math.max(0, given.number(1, 0)))));

    private static final JsValue STANDARD_INPUT = JsValue.of("/dev/stdin");
    private static final int CHUNK_BYTES = 512 * 1024;
    private static final int READ_BYTES = 16 * 1024;

    private FileCalls() {}

    static Operation named(String name) {
        return Stream.concat(BY_PATH.stream(), BY_DESCRIPTOR.stream())
                .filter(operation -> operation.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    static JsValue runNow(Operation operation, Arguments given) {
        NodeScope scope = NodeScope.current();
        scope.meter().chargeStep(Cost.FILE_CALL);
        scope.agent().synchronize();
        FileSystem fs = scope.realm().get(FileSystem.OF_REALM);
        fs.inPool.catchUp();
        return JsValue.of(operation.body.apply(fs, given));
    }

    /** Bad arguments throw at once. {@code done} gets the error or null, and the result. */
    static void runLater(Operation operation, Arguments given, boolean promised, BiConsumer<JsValue, JsValue> done) {
        FileSystem fs = Realm.current().get(FileSystem.OF_REALM);
        if (operation.name.matches("read|readFile")
                && (fs.stdio(given.at(0)) != null || given.at(0).equals(STANDARD_INPUT))) {
            throw NodeErrors.unsupported("fs." + operation.name + " of standard input");
        }
        boolean byPath = BY_PATH.contains(named(operation.name)) && !given.at(0).isNumber();
        Disk.Entry entry = byPath ? fs.disk.find(FileSystem.absolute(given.name(0))) : fs.entryOf(given.at(0));
        boolean writes = operation.writesFile();
        long bytes = writes
                ? NodeBuffer.bytesOf(given.at(1), given.encoding(2), "data").length
                : entry == null ? 0 : entry.size();
        boolean failsAtFirstStep = byPath && entry == null && !writes;
        Realm.current().meter().chargeStep(Cost.FILE_CALL);
        long workPs = operation.name.endsWith("File") ? bytes / 1024 * Cost.KILOBYTE_COPIED.ps() : 0;
        int trips = failsAtFirstStep ? 1 : tripsOf(operation, bytes, byPath, promised);
        String type = promised ? "FSREQPROMISE" : "FSREQCALLBACK";
        ThreadPool.Request request = new ThreadPool.Request("fs." + operation.name, type, trips, workPs);
        Outcome outcome = new Outcome(fs, operation, given);
        boolean opens = byPath && trips > 1 && (writes || operation.name.equals("readFile"));
        OsProcess process = OsProcess.current();
        if (opens) {
            process.descriptorOpened();
        }
        fs.inPool.submit(request, opens, opens ? outcome::open : outcome::work, () -> {
            Realm.current().meter().chargeStep(Cost.FILE_CALL);
            if (opens) {
                process.descriptorClosed();
                outcome.work();
            }
            done.accept(outcome.error, outcome.result);
        });
    }

    /** What a call in the pool has come to so far. */
    private static final class Outcome {
        private final FileSystem fs;
        private final Operation operation;
        private Arguments given;
        private JsValue error = JsValue.NULL;
        private JsValue result = JsValue.UNDEFINED;

        Outcome(FileSystem fs, Operation operation, Arguments given) {
            this.fs = fs;
            this.operation = operation;
            this.given = given;
        }

        /** If this fails, {@link #work} tries again and keeps the error. */
        void open() {
            Thrown.by(() -> given = new Arguments(given.all, openWhole(fs, given, operation.name)));
        }

        void work() {
            Async.attempt(() -> result = JsValue.of(operation.body.apply(fs, given)), thrown -> error = thrown);
        }
    }

    /** A whole file is read in chunks, and by promise written in them too. One that is open already stays open. */
    private static int tripsOf(Operation operation, long bytes, boolean byPath, boolean promised) {
        boolean reads = operation.name.equals("readFile");
        if (operation.trips == 1 || !(reads || operation.writesFile())) {
            return operation.trips;
        }
        int laterChunks = reads || promised ? (int) (Math.max(0, bytes - 1) / CHUNK_BYTES) : 0;
        return operation.trips + laterChunks - (byPath ? 0 : 2);
    }

    /** Gives {@code read} a buffer of its own, if script gave it none. */
    static Arguments withBuffer(Arguments given) {
        return !bufferOf(given).isUndefined()
                ? given
                : new Arguments(List.of(given.at(0), NodeBuffer.of(NodeBuffer.allocate(READ_BYTES)), given.at(1)));
    }

    /** The buffer that {@code read} fills, which may be given inside its options. */
    static JsValue bufferOf(Arguments given) {
        return given.at(1).isString() || Buffers.isView(given.at(1))
                ? given.at(1)
                : given.at(1).get("buffer");
    }

    private static Operation action(String name, int trips, BiConsumer<FileSystem, Arguments> body) {
        return new Operation(name, trips, (fs, given) -> {
            body.accept(fs, given);
            return JsValue.UNDEFINED;
        });
    }

    private static String flagsOf(JsValue flags) {
        if (flags.isNumber()) {
            throw NodeErrors.unsupported("numeric flags in fs");
        } else if (!flags.isNullish() && !flags.toText().matches("(rs?|[wa]x?|as|x[wa]|s[ra])\\+?")) {
            throw NodeErrors.invalidValue("flags", flags, "is invalid");
        }
        return flags.isNullish() ? "r" : flags.toText();
    }

    private static JsValue readFile(FileSystem fs, Arguments given) {
        JsValue source = given.at(0).equals(STANDARD_INPUT) ? JsValue.of(0) : given.at(0);
        byte[] bytes = source.isNumber()
                ? fs.readToEnd(source)
                : fs.read(openWhole(fs, given, "readFile"), Integer.MAX_VALUE, -1);
        if (given.file == null && !source.isNumber() && !given.encoding(1).toBoolean()) {
            // No trip has opened it, so this is readFileSync, which takes its Buffer from the pool.
            return NodeBuffer.pooled(bytes);
        }
        return NodeBuffer.encoded(bytes, given.encoding(1));
    }

    /** The file of {@code readFile}, {@code writeFile} or {@code appendFile}. */
    private static FileSystem.Open openWhole(FileSystem fs, Arguments given, String operation) {
        if (given.file != null) {
            return given.file;
        } else if (operation.equals("readFile")) {
            return fs.open(given.name(0), given.flag(1, "r"));
        }
        return fs.open(
                given.name(0), given.flag(2, operation.equals("writeFile") ? "w" : "a"), given.mode(2, Disk.FILE_MODE));
    }

    private static void writeFile(FileSystem fs, Arguments given, String operation) {
        byte[] bytes = NodeBuffer.bytesOf(given.at(1), given.encoding(2), "data");
        if (given.at(0).isNumber()) {
            fs.write(given.at(0), bytes, -1);
        } else {
            fs.write(openWhole(fs, given, operation), bytes, -1);
        }
    }

    private static JsValue stat(FileSystem fs, Arguments given, String call) {
        boolean quiet = Check.isFalse(given.at(1).get("throwIfNoEntry"))
                && fs.disk.find(FileSystem.absolute(given.name(0))) == null;
        return quiet ? JsValue.UNDEFINED : FileFacts.stats(fs.existing(given.name(0), call), given.at(1));
    }

    private static List<JsValue> readDirectory(FileSystem fs, Arguments given) {
        String name = given.name(0);
        boolean typed = given.at(1).get("withFileTypes").toBoolean();
        boolean raw = given.encoding(1).toString().equals("buffer");
        return fs.list(name, given.at(1).get("recursive").toBoolean()).stream()
                .map(child -> typed
                        ? FileFacts.dirent(name, child, fs.existing(name + "/" + child, "scandir"))
                        : raw ? NodeBuffer.coerce(JsValue.of(child), JsValue.UNDEFINED, "path") : JsValue.of(child))
                .toList();
    }

    private static String makeTemporary(FileSystem fs, Arguments given) {
        String name = given.name(0)
                + Integer.toString(NodeScope.current().world().random().nextInt(1 << 26, Integer.MAX_VALUE), 36);
        fs.makeDirectory(name, false, 0700);
        return name;
    }

    /** The offset, length and position of {@code read} or {@code write}, given in a row or as options. */
    private static Arguments spanOf(Arguments given) {
        JsValue options = Buffers.isView(given.at(1)) ? given.at(2) : given.at(1);
        return new Arguments(
                options.isObject()
                        ? List.of(options.get("offset"), options.get("length"), options.get("position"))
                        : List.of(given.at(2), given.at(3), given.at(4)));
    }

    private static ByteBuffer memoryOf(Arguments given) {
        if (!Buffers.isView(bufferOf(given))) {
            throw NodeErrors.invalidType("buffer", "an instance of Buffer, TypedArray, or DataView", bufferOf(given));
        }
        Arguments span = spanOf(given);
        ByteBuffer memory = Buffers.memory(bufferOf(given));
        int offset = (int) Check.integer(JsValue.of(span.number(0, 0)), "offset", 0, memory.limit());
        int room = memory.limit() - offset;
        return memory.slice(offset, (int) Check.integer(JsValue.of(span.number(1, room)), "length", 0, room));
    }

    private static int read(FileSystem fs, Arguments given) {
        ByteBuffer target = memoryOf(given);
        return target.put(fs.read(given.at(0), target.limit(), spanOf(given).number(2, -1)))
                .position();
    }

    private static int write(FileSystem fs, Arguments given) {
        boolean text = given.at(1).isString();
        byte[] bytes = text
                ? NodeBuffer.bytesOf(given.at(1), given.at(3), "buffer")
                : new byte[memoryOf(given).limit()];
        if (!text) {
            memoryOf(given).get(bytes);
        }
        fs.write(given.at(0), bytes, text ? given.number(2, -1) : spanOf(given).number(2, -1));
        return bytes.length;
    }
}
