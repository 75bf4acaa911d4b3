package dev.loopscope.node.stream;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.Generator;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.AbortSignal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** {@code map}, {@code toArray} and the other helpers of a readable stream. */
final class Operators {
    private Operators() {}

    static void declare(Api prototype) {
        prototype
                .function("map", call -> readable(mapping(call, stepOf(call))))
                .function("filter", call -> readable(filtering(call, stepOf(call))))
                .function("flatMap", call -> readable(new Flattening(mapping(call, stepOf(call)))))
                .function("take", call -> readable(new Counting(call, true)))
                .function("drop", call -> readable(new Counting(call, false)))
                .promising("toArray", call -> collect(call.self(), signalOf(call.arg(0)), JsValue::of))
                .promising(
                        "forEach",
                        call -> first(
                                mapping(call, then(stepOf(call), result -> Mapping.SKIP)),
                                chunk -> chunk,
                                JsValue.UNDEFINED))
                .promising("find", call -> first(filtering(call, stepOf(call)), chunk -> chunk, JsValue.UNDEFINED))
                .promising("some", call -> some(call, stepOf(call)))
                .promising(
                        "every",
                        call -> Async.after(() -> some(call, then(stepOf(call), Operators::not)), Operators::not))
                .promising("reduce", Operators::reduce);
    }

    /** A promise of what is made of all the chunks. */
    static JsValue collect(JsValue source, @Nullable AbortSignal signal, Function<List<JsValue>, JsValue> finish) {
        Deferred result = Realm.current().newDeferred();
        List<JsValue> chunks = new ArrayList<>();
        new Pull(source)
                .forEach(
                        (chunk, goOn) -> {
                            checkNotAborted(signal);
                            chunks.add(chunk);
                            goOn.run();
                        },
                        () -> result.resolve(finish.apply(chunks)),
                        result::reject);
        return result.promise();
    }

    /** A signal that follows that of the options, if they have one. */
    static AbortSignal signalOf(JsValue options) {
        AbortSignal given = options.isNull() ? null : Check.signal(Check.options(options));
        AbortSignal own = new AbortSignal(NodeScope.current());
        if (given != null) {
            own.follow(given);
        }
        return own;
    }

    static void checkNotAborted(@Nullable AbortSignal signal) {
        if (signal != null && signal.isAborted()) {
            throw NodeErrors.raise(NodeErrors.aborted(JsValue.UNDEFINED));
        }
    }

    private static JsValue readable(Generator chunks) {
        return IterableSource.open(Realm.current().get(Streams.READABLE), chunks.toJs(), JsValue.UNDEFINED);
    }

    private static Mapping.Step stepOf(Call call) {
        JsValue function = Check.function(call.arg(0), "fn");
        return (chunk, options) -> function.call(JsValue.UNDEFINED, chunk, options);
    }

    private static Mapping.Step then(Mapping.Step step, UnaryOperator<JsValue> change) {
        return (chunk, options) -> Async.after(() -> step.of(chunk, options), change);
    }

    private static JsValue not(JsValue value) {
        return JsValue.of(!value.toBoolean());
    }

    private static Mapping mapping(Call call, Mapping.Step step) {
        return new Mapping(call.self(), step, call.arg(1));
    }

    private static Mapping filtering(Call call, Mapping.Step test) {
        return mapping(
                call,
                (chunk, options) ->
                        Async.after(() -> test.of(chunk, options), kept -> kept.toBoolean() ? chunk : Mapping.SKIP));
    }

    private static JsValue some(Call call, Mapping.Step test) {
        return first(filtering(call, test), chunk -> JsValue.of(true), JsValue.of(false));
    }

    private static JsValue first(Mapping chunks, UnaryOperator<JsValue> found, JsValue otherwise) {
        Deferred result = Realm.current().newDeferred();
        Pull source = new Pull(chunks.toJs());
        source.next(
                chunk -> source.close(() -> result.resolve(found.apply(chunk))),
                () -> result.resolve(otherwise),
                result::reject);
        return result.promise();
    }

    private static JsValue reduce(Call call) {
        JsValue reducer = Check.function(call.arg(0), "reducer");
        AbortSignal signal = signalOf(call.arg(2));
        @Nullable JsValue[] total = {call.count() > 1 ? call.arg(1) : null};
        Deferred result = call.realm().newDeferred();
        Pull source = new Pull(call.self());
        source.forEach(
                (chunk, goOn) -> {
                    checkNotAborted(signal);
                    Consumer<JsValue> keep = value -> {
                        total[0] = value;
                        goOn.run();
                    };
                    if (total[0] == null) {
                        keep.accept(chunk);
                    } else {
                        Async.await(
                                reducer.call(JsValue.UNDEFINED, total[0], chunk, Map.of("signal", signal)),
                                keep,
                                error -> source.close(() -> result.reject(error)));
                    }
                },
                () -> {
                    if (total[0] == null) {
                        throw NodeErrors.raise(NodeErrors.typeError(
                                "ERR_MISSING_ARGS", "Reduce of an empty stream requires an initial value"));
                    }
                    result.resolve(total[0]);
                },
                result::reject);
        return result.promise();
    }

    /** {@code take} and {@code drop}. */
    private static final class Counting extends Generator {
        private final Pull source;
        private final AbortSignal signal;
        private final boolean takes;
        private double left;
        private boolean gave;

        Counting(Call call, boolean takes) {
            if (call.number(0) < 0) {
                throw NodeErrors.outOfRange("number", ">= 0", JsValue.of(call.number(0)));
            }
            this.source = new Pull(call.self());
            this.signal = signalOf(call.arg(1));
            this.takes = takes;
            this.left = call.number(0);
        }

        @Override
        protected void resume() {
            if (takes && gave && left <= 0) {
                source.close(this::finish);
                return;
            }
            checkNotAborted(signal);
            source.next(this::handle, this::finish, this::fail);
        }

        @Override
        protected void cleanUp(JsValue error) {
            source.close(() -> {});
        }

        private void handle(JsValue chunk) {
            checkNotAborted(signal);
            if ((left-- > 0) == takes) {
                gave = true;
                give(chunk);
            } else if (takes) {
                source.close(this::finish);
            } else {
                resume();
            }
        }
    }

    private static final class Flattening extends Generator {
        private final Pull outer;
        private @Nullable Pull inner;

        Flattening(Mapping iterables) {
            outer = new Pull(iterables.toJs());
        }

        @Override
        protected void resume() {
            if (inner == null) {
                outer.next(iterable -> goOnWith(new Pull(iterable)), this::finish, this::fail);
            } else {
                inner.next(this::giveAtOnce, () -> goOnWith(null), this::fail);
            }
        }

        @Override
        protected void cleanUp(JsValue error) {
            if (inner != null) {
                inner.close(() -> {});
            }
            outer.close(() -> {});
        }

        private void goOnWith(@Nullable Pull next) {
            inner = next;
            resume();
        }
    }
}
