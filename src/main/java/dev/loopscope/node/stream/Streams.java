package dev.loopscope.node.stream;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.node.buffer.Encoding;
import dev.loopscope.node.buffer.StringDecoder;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.AbortSignal;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The stream constructors and their prototypes, each made when first needed. */
public final class Streams {
    public static final RealmLocal<JsValue> BASE = new RealmLocal<>(realm -> Api.subclass(
            "Stream", Emitter.constructor(), Api.returningNothing(call -> Emitter.init(call.self(), call.arg(0)))));

    public static final RealmLocal<JsValue> READABLE = new RealmLocal<>(Streams::readable);
    public static final RealmLocal<JsValue> WRITABLE = new RealmLocal<>(Streams::writable);
    public static final RealmLocal<JsValue> DUPLEX = new RealmLocal<>(Streams::duplex);

    private static final RealmLocal<JsValue> EMITTER_METHODS =
            new RealmLocal<>(realm -> Emitter.constructor().get("prototype"));

    private Streams() {}

    /** Such a constructor works with {@code new}, without it, and called on an object that inherits from it. */
    static JsValue type(String name, JsValue parent, BiConsumer<JsValue, JsValue> init) {
        return Api.type(name, parent, (self, call) -> init.accept(self, call.arg(0)));
    }

    public static long defaultHighWaterMark() {
        return Realm.current().get(Side.DEFAULT_MARKS)[0];
    }

    /** As {@code stream.finished}. Running the result stops watching. */
    public static Runnable whenFinished(JsValue stream, Consumer<JsValue> callback) {
        return Finished.watch(stream, callback);
    }

    /** As {@code stream.addAbortSignal}. */
    public static void destroyOnAbort(JsValue stream, @Nullable AbortSignal signal) {
        if (signal != null && signal.isAborted()) {
            stream.invoke("destroy", NodeErrors.aborted(signal.reason()));
        } else if (signal != null) {
            Runnable stop = Async.onAbort(signal, cause -> stream.invoke("destroy", cause));
            Finished.watch(stream, cause -> stop.run());
        }
    }

    /** Ends a readable stream that nobody has read, with no event. */
    public static void skipToClosed(JsValue stream) {
        ReadSide side = ReadSide.of(stream);
        side.ended = true;
        side.endEmitted = true;
        side.life.destroyed = true;
        side.life.closed = true;
        side.life.closeEmitted = true;
    }

    public static void initDuplex(JsValue self, JsValue options) {
        StreamLifecycle.init(self, options, true, true);
        self.set("allowHalfOpen", !Check.isFalse(options.get("allowHalfOpen")));
    }

    private static JsValue readable(Realm realm) {
        JsValue type =
                type("Readable", realm.get(BASE), (self, options) -> StreamLifecycle.init(self, options, true, false));
        Api prototype = Api.prototypeOf(type)
                .function("push", call -> ReadSide.of(call.self()).add(call.arg(0), call.arg(1), false))
                .function("unshift", call -> ReadSide.of(call.self()).add(call.arg(0), call.arg(1), true))
                .function("read", call -> ReadSide.of(call.self())
                        .read(
                                call.arg(0).isNullish() || Double.isNaN(call.number(0))
                                        ? ReadSide.ANY
                                        : (long) call.number(0)))
                .function("_read", call -> {
                    throw StreamErrors.notImplemented("_read");
                })
                .chained("setEncoding", call -> ReadSide.of(call.self()).setEncoding(call.arg(0)))
                .function("isPaused", call -> ReadSide.of(call.self()).mode.isPaused())
                .chained("pause", call -> ReadSide.of(call.self()).mode.pause())
                .chained("resume", call -> ReadSide.of(call.self()).mode.resume())
                .function(
                        "pipe",
                        call -> Pipe.connect(
                                ReadSide.of(call.self()),
                                call.arg(0),
                                !Check.isFalse(call.arg(1).get("end"))))
                .chained("unpipe", call -> Pipe.disconnect(ReadSide.of(call.self()), call.arg(0)))
                .chained("on", call -> inherited(call, "on")
                        .listenerAdded(call.arg(0).toString()))
                .alias("addListener", "on")
                .chained("removeListener", call -> inherited(call, "removeListener")
                        .listenerRemoved(call.arg(0).toString()))
                .alias("off", "removeListener")
                .chained("removeAllListeners", call -> inherited(call, "removeAllListeners")
                        .listenerRemoved(
                                call.arg(0).isUndefined()
                                        ? "readable"
                                        : call.arg(0).toString()))
                .function(JsValue.ASYNC_ITERATOR, call -> new ChunkIterator(call.self(), true).toJs())
                .function("iterator", call -> new ChunkIterator(
                                call.self(), !Check.isFalse(call.arg(0).get("destroyOnReturn")))
                        .toJs())
                .property(
                        "readable",
                        self -> ReadSide.of(self).isReadable(),
                        (self, value) -> ReadSide.of(self).enabled = value.toBoolean())
                .getter("readableBuffer", self -> List.copyOf(ReadSide.of(self).buffer))
                .getter("readableEnded", self -> ReadSide.of(self).endEmitted)
                .property("readableFlowing", self -> ReadSide.of(self).mode.flowing, (self, value) -> ReadSide.of(self)
                        .mode
                        .set(value))
                .getter("readableDidRead", self -> ReadSide.of(self).dataEmitted)
                .getter("readableAborted", self -> ReadSide.of(self).life.isBroken() && !ReadSide.of(self).endEmitted)
                .getter("readableEncoding", self -> {
                    StringDecoder decoder = ReadSide.of(self).decoder;
                    return decoder == null ? null : decoder.encoding().label();
                })
                .function("compose", call -> {
                    AbortSignal signal = Check.signal(Check.options(call.arg(1)));
                    JsValue composed = Composition.of(List.of(call.self(), call.arg(0)));
                    destroyOnAbort(composed, signal);
                    return composed;
                })
                .unsupported("Readable", "wrap");
        declareSizes(prototype, "readable", ReadSide::of);
        StreamLifecycle.declare(prototype);
        Operators.declare(prototype);
        return Api.on(type)
                .function("from", call -> IterableSource.open(type, call.arg(0), call.arg(1)))
                .function("fromWeb", call -> WebStreams.toNode(call.arg(0), call.arg(1)))
                .function("toWeb", call -> WebStreams.toWeb(call.arg(0), call.arg(1)))
                .done();
    }

    private static JsValue writable(Realm realm) {
        JsValue type =
                type("Writable", realm.get(BASE), (self, options) -> StreamLifecycle.init(self, options, false, true));
        declareWriting(Api.prototypeOf(type));
        StreamLifecycle.declare(Api.prototypeOf(type));
        // A duplex inherits from Readable alone, yet counts as a Writable.
        OrdinaryObjects.defineFixed(
                type,
                OrdinaryObjects.HAS_INSTANCE,
                realm.newFunction(
                        "",
                        call -> OrdinaryObjects.inherits(call.arg(0), call.self())
                                || (call.self().equals(type)
                                        && call.arg(0).get("_writableState").peer(WriteSide.class) != null)));
        return Api.on(type)
                .function("toWeb", call -> WebSink.open(call.arg(0)))
                .unsupported("Writable", "fromWeb")
                .done();
    }

    private static JsValue duplex(Realm realm) {
        JsValue type = type("Duplex", realm.get(READABLE), Streams::initDuplex);
        declareWriting(Api.prototypeOf(type));
        return Api.on(type)
                .function("from", call -> Duplexes.from(call.arg(0)))
                .unsupported("Duplex", "fromWeb", "toWeb")
                .done();
    }

    private static void declareWriting(Api prototype) {
        prototype
                .function("write", call -> WriteSide.of(call.self())
                        .write(call.arg(0), dataOf(call, 1), callbackOf(call, 1))
                        .equals(JsValue.of(true)))
                .chained("end", call -> WriteSide.of(call.self())
                        .end(dataOf(call, 0), dataOf(call, 1), callbackOf(call, 0)))
                .action("cork", call -> WriteSide.of(call.self()).corked++)
                .action("uncork", call -> WriteSide.of(call.self()).uncork())
                .chained(
                        "setDefaultEncoding",
                        call -> WriteSide.of(call.self()).defaultEncoding =
                                JsValue.of(Encoding.of(call.arg(0)).label()))
                .action("_write", call -> {
                    if (!call.self().get("_writev").isCallable()) {
                        throw StreamErrors.notImplemented("_write");
                    }
                    JsValue only = Api.object()
                            .value("chunk", call.arg(0))
                            .value("encoding", call.arg(1))
                            .done();
                    call.self().invoke("_writev", List.of(only), call.arg(2));
                })
                .value("_writev", null)
                .property(
                        "writable",
                        self -> WriteSide.of(self).isWritable(),
                        (self, value) -> WriteSide.of(self).enabled = value.toBoolean())
                .getter("writableBuffer", self -> WriteSide.of(self).queued())
                .getter("writableEnded", self -> WriteSide.of(self).ending)
                .getter("writableFinished", self -> WriteSide.of(self).finished)
                .getter("writableCorked", self -> WriteSide.of(self).corked)
                .getter("writableAborted", self -> WriteSide.of(self).life.isBroken() && !WriteSide.of(self).finished)
                .getter("writableNeedDrain", self -> {
                    WriteSide side = WriteSide.of(self);
                    return side.needDrain && !side.ending && !side.life.destroyed;
                });
        declareSizes(prototype, "writable", WriteSide::of);
    }

    private static void declareSizes(Api prototype, String half, Function<JsValue, Side> side) {
        prototype
                .getter(half + "Length", self -> side.apply(self).length)
                .getter(half + "HighWaterMark", self -> side.apply(self).highWaterMark)
                .getter(half + "ObjectMode", self -> side.apply(self).objectMode);
    }

    private static Flowing inherited(Call call, String method) {
        call.realm().get(EMITTER_METHODS).get(method).apply(call.self(), call.from(0));
        return ReadSide.of(call.self()).mode;
    }

    /** The callback may come early, in the place of the chunk or the encoding. */
    private static JsValue callbackOf(Call call, int from) {
        return call.from(from).stream().filter(JsValue::isCallable).findFirst().orElse(JsValue.UNDEFINED);
    }

    private static JsValue dataOf(Call call, int index) {
        return call.arg(index).isCallable() ? JsValue.UNDEFINED : call.arg(index);
    }
}
