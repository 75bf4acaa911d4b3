package dev.loopscope.node.fs;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.stream.StreamErrors;
import dev.loopscope.node.stream.Streams;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** {@code fs.ReadStream} and {@code fs.WriteStream}. Opening, each chunk and closing are a trip to the pool each. */
final class FileStreams {
    static final RealmLocal<JsValue> READ = new RealmLocal<>(realm -> {
        JsValue type = type("ReadStream", realm.get(Streams.READABLE), "r", "bytesRead");
        Api.prototypeOf(type)
                .action("_read", call -> read(call.self(), call.arg(0).toUint32()));
        return type;
    });

    static final RealmLocal<JsValue> WRITE = new RealmLocal<>(realm -> {
        JsValue type = type("WriteStream", realm.get(Streams.WRITABLE), "w", "bytesWritten");
        Api.prototypeOf(type)
                .action("_write", call -> write(call.self(), call.arg(0), call.arg(2)))
                .action("_writev", call -> {
                    List<byte[]> parts = OrdinaryObjects.elements(call.arg(0)).stream()
                            .map(entry -> NodeBuffer.bytesOf(entry.get("chunk"), entry.get("encoding"), "chunk"))
                            .toList();
                    write(call.self(), NodeBuffer.of(NodeBuffer.join(parts)), call.arg(1));
                });
        return type;
    });

    /** A stream's latest read or write. The file is closed only once that is over. */
    private static final OrdinaryObjects.Slot<Transfer> TRANSFER = new OrdinaryObjects.Slot<>(Transfer.class);

    private static final class Transfer {
        boolean isOver;
        Consumer<JsValue> whenOver = error -> {};
    }

    private FileStreams() {}

    private static JsValue type(String name, JsValue parent, String flags, String counter) {
        JsValue type = Api.subclass(name, parent, call -> {
            JsValue options = optionsOf(call.arg(1));
            JsValue self = call.self()
                    .define("fd", options.get("fd").isNumber() ? options.get("fd") : null)
                    .define("path", options.get("fd").isNumber() ? JsValue.UNDEFINED : FileSystem.nameOf(call.arg(0)))
                    .define("flags", options.get("flags").isString() ? options.get("flags") : flags)
                    .define("mode", options.get("mode").isUndefined() ? Disk.FILE_MODE : options.get("mode"))
                    .define("start", options.get("start"))
                    .define("end", JsValue.UNDEFINED)
                    .define(counter, 0);
            if (flags.equals("r")) {
                self.define("end", options.get("end").isNumber() ? options.get("end") : Double.POSITIVE_INFINITY);
            } else {
                self.delete("end");
            }
            Api settings = Api.object()
                    .value("autoDestroy", !Check.isFalse(options.get("autoClose")))
                    .valuesOf(options);
            return parent.call(
                    self,
                    settings.value("defaultEncoding", flags.equals("r") ? null : options.get("encoding"))
                            .done());
        });
        String state = flags.equals("r") ? "_readableState" : "_writableState";
        Api.prototypeOf(type)
                .action("_construct", call -> open(call.self(), call.arg(0)))
                .action("_destroy", call -> close(call.self(), call.arg(0), call.arg(1)))
                .property("autoClose", self -> self.get(state).get("autoDestroy"), (self, value) -> self.get(state)
                        .set("autoDestroy", value))
                .action("close", call -> {
                    if (call.arg(0).isCallable() && call.self().get("closed").toBoolean()) {
                        NodeScope.tick("close", () -> Api.tryCall(call.arg(0)));
                        return;
                    } else if (call.arg(0).isCallable()) {
                        call.self().invoke("once", "close", call.arg(0));
                    }
                    call.self().invoke(flags.equals("r") ? "destroy" : "end");
                })
                .getter("pending", self -> self.get("fd").isNull());
        return type;
    }

    private static JsValue optionsOf(JsValue given) {
        JsValue start = given.get("start");
        JsValue end = given.get("end");
        if (start.isNumber() && end.isNumber() && start.toNumber() > end.toNumber()) {
            throw NodeErrors.outOfRange("start", "<= \"end\" (here: " + end + ")", start);
        }
        FileHandle handle = given.get("fd").peer(FileHandle.class);
        return handle != null
                ? handle.streamOptions(given)
                : given.isString() ? JsValue.of(Map.of("encoding", given)) : given;
    }

    private static void open(JsValue self, JsValue callback) {
        if (self.get("fd").isNumber()) {
            Api.tryCall(callback);
            return;
        }
        later("open", List.of(self.get("path"), self.get("flags"), self.get("mode")), (error, descriptor) -> {
            if (error.isNull()) {
                self.set("fd", descriptor);
                Api.tryCall(callback);
                Emitter.emit(self, "open", descriptor);
                Emitter.emit(self, "ready");
            } else {
                Api.tryCall(callback, error);
            }
        });
    }

    private static void read(JsValue self, long wanted) {
        long done = self.get("bytesRead").toUint32();
        long position = self.get("start").toUint32() + done;
        long size = (long) Math.min((double) wanted, self.get("end").toNumber() - position + 1);
        if (size <= 0) {
            self.invoke("push", JsValue.NULL);
            return;
        }
        JsValue buffer = NodeBuffer.of(NodeBuffer.allocate(size));
        transfer("read", self, buffer, position, (error, count) -> {
            if (self.get("destroyed").toBoolean()) {
                return;
            } else if (!error.isNull()) {
                self.invoke("destroy", error);
                return;
            }
            self.set("bytesRead", done + count.toInt32());
            self.invoke("push", count.toInt32() == 0 ? JsValue.NULL : NodeBuffer.slice(buffer, 0, count.toInt32()));
        });
    }

    private static void write(JsValue self, JsValue chunk, JsValue callback) {
        long done = self.get("bytesWritten").toUint32();
        transfer(
                "write",
                self,
                NodeBuffer.coerce(chunk, JsValue.UNDEFINED, "chunk"),
                self.get("start").toUint32() + done,
                (error, count) -> {
                    self.set("bytesWritten", done + count.toInt32());
                    Api.tryCall(callback, error);
                });
    }

    private static void transfer(
            String operation, JsValue self, JsValue buffer, long position, BiConsumer<JsValue, JsValue> done) {
        Transfer transfer = TRANSFER.put(self, new Transfer());
        JsValue at = self.get("start").isNumber() ? JsValue.of(position) : JsValue.NULL;
        later(operation, List.of(self.get("fd"), buffer, JsValue.NULL, JsValue.NULL, at), (failure, count) -> {
            boolean isCut = failure.isNull()
                    && operation.equals("write")
                    && self.get("destroyed").toBoolean();
            JsValue error = isCut ? StreamErrors.afterDestroy("write") : failure;
            transfer.isOver = true;
            done.accept(error, isCut ? JsValue.UNDEFINED : count);
            transfer.whenOver.accept(error);
        });
    }

    private static void close(JsValue self, JsValue cause, JsValue callback) {
        JsValue descriptor = self.get("fd");
        Transfer transfer = TRANSFER.find(self);
        if (transfer != null && !transfer.isOver) {
            transfer.whenOver = error -> close(self, cause.toBoolean() ? cause : error, callback);
            return;
        } else if (descriptor.isNull()) {
            Api.tryCall(callback, cause);
            return;
        }
        self.set("fd", null);
        later("close", List.of(descriptor), (error, nothing) -> Api.tryCall(callback, error.isNull() ? cause : error));
    }

    private static void later(String operation, List<JsValue> arguments, BiConsumer<JsValue, JsValue> done) {
        FileCalls.runLater(FileCalls.named(operation), new FileCalls.Arguments(arguments), false, done);
    }
}
