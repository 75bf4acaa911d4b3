package dev.loopscope.node.fs;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.stream.Streams;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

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

    private FileStreams() {}

    private static JsValue type(String name, JsValue parent, String flags, String counter) {
        JsValue type = Api.subclass(name, parent, call -> {
            JsValue options = call.arg(1).isString() ? JsValue.of(Map.of("encoding", call.arg(1))) : call.arg(1);
            JsValue self = call.self()
                    .define("fd", options.get("fd").isNumber() ? options.get("fd") : null)
                    .define("path", options.get("fd").isNumber() ? JsValue.UNDEFINED : FileSystem.nameOf(call.arg(0)))
                    .define("flags", options.get("flags").isString() ? options.get("flags") : flags)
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
        Api.prototypeOf(type)
                .action("_construct", call -> open(call.self(), call.arg(0)))
                .action("_destroy", call -> close(call.self(), call.arg(0), call.arg(1)))
                .action("close", call -> {
                    if (call.arg(0).isCallable()) {
                        call.self().invoke("once", "close", call.arg(0));
                    }
                    call.self().invoke(flags.equals("r") ? "destroy" : "end");
                })
                .getter("pending", self -> self.get("fd").isNull());
        return type;
    }

    private static void open(JsValue self, JsValue callback) {
        if (self.get("fd").isNumber()) {
            Api.tryCall(callback);
            return;
        }
        later("open", List.of(self.get("path"), self.get("flags")), (error, descriptor) -> {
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
        later("read", transfer(self, buffer, position), (error, count) -> {
            if (!error.isNull()) {
                self.invoke("destroy", error);
                return;
            }
            self.set("bytesRead", done + count.toInt32());
            self.invoke("push", count.toInt32() == 0 ? JsValue.NULL : NodeBuffer.slice(buffer, 0, count.toInt32()));
        });
    }

    private static void write(JsValue self, JsValue chunk, JsValue callback) {
        long done = self.get("bytesWritten").toUint32();
        later(
                "write",
                transfer(
                        self,
                        NodeBuffer.coerce(chunk, JsValue.UNDEFINED, "chunk"),
                        self.get("start").toUint32() + done),
                (error, count) -> {
                    self.set("bytesWritten", done + count.toInt32());
                    Api.tryCall(callback, error);
                });
    }

    private static List<JsValue> transfer(JsValue self, JsValue buffer, long position) {
        return List.of(
                self.get("fd"),
                buffer,
                JsValue.NULL,
                JsValue.NULL,
                self.get("start").isNumber() ? JsValue.of(position) : JsValue.NULL);
    }

    private static void close(JsValue self, JsValue cause, JsValue callback) {
        JsValue descriptor = self.get("fd");
        if (descriptor.isNull()) {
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
