package dev.loopscope.node.stream;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.Generator;
import dev.loopscope.node.support.NodeErrors;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** {@code map}, {@code toArray} and the other helpers of a readable stream. They take one chunk at a time. */
final class Operators {
    /** What to do with a chunk: the result may be a promise. */
    private interface Visit {
        JsValue of(JsValue chunk);
    }

    private Operators() {}

    static void declare(Api prototype) {
        for (String name : List.of("map", "filter", "flatMap", "take", "drop")) {
            prototype.function(name, call -> IterableSource.open(new Stage(name, call).toJs(), JsValue.UNDEFINED));
        }
        prototype
                .promising("toArray", call -> collect(call.self(), JsValue::of))
                .promising("forEach", call -> search(call, result -> false, chunk -> chunk, JsValue.UNDEFINED))
                .promising("find", call -> search(call, JsValue::toBoolean, chunk -> chunk, JsValue.UNDEFINED))
                .promising(
                        "some", call -> search(call, JsValue::toBoolean, chunk -> JsValue.of(true), JsValue.of(false)))
                .promising(
                        "every",
                        call -> search(
                                call, result -> !result.toBoolean(), chunk -> JsValue.of(false), JsValue.of(true)))
                .promising("reduce", Operators::reduce);
    }

    /** A promise of what is made of all the chunks. */
    static JsValue collect(JsValue source, Function<List<JsValue>, JsValue> finish) {
        Deferred result = Realm.current().newDeferred();
        gather(new Pull(source), new ArrayList<>(), chunks -> result.resolve(finish.apply(chunks)), result);
        return result.promise();
    }

    private static void gather(Pull source, List<JsValue> chunks, Consumer<List<JsValue>> done, Deferred result) {
        source.next(
                chunk -> {
                    chunks.add(chunk);
                    gather(source, chunks, done, result);
                },
                () -> done.accept(chunks),
                result::reject);
    }

    private static JsValue search(
            Call call, Predicate<JsValue> stopsAt, UnaryOperator<JsValue> found, JsValue otherwise) {
        JsValue function = functionOf(call);
        Deferred result = call.realm().newDeferred();
        visit(
                new Pull(call.self()),
                chunk -> function.call(JsValue.UNDEFINED, chunk),
                stopsAt,
                result,
                chunk -> result.resolve(chunk == null ? otherwise : found.apply(chunk)));
        return result.promise();
    }

    private static JsValue reduce(Call call) {
        JsValue reducer = Check.function(call.arg(0), "reducer");
        List<JsValue> total = new ArrayList<>(call.from(1).stream().limit(1).toList());
        Deferred result = call.realm().newDeferred();
        Predicate<JsValue> keep = value -> {
            total.clear();
            return !total.add(value);
        };
        visit(
                new Pull(call.self()),
                chunk -> total.isEmpty() ? chunk : reducer.call(JsValue.UNDEFINED, total.get(0), chunk),
                keep,
                result,
                none -> {
                    if (total.isEmpty()) {
                        result.reject(NodeErrors.typeError(
                                "ERR_MISSING_ARGS", "Reduce of an empty stream requires an initial value"));
                    } else {
                        result.resolve(total.get(0));
                    }
                });
        return result.promise();
    }

    /** {@code done} gets the chunk that it stopped at, or null at the end. */
    private static void visit(
            Pull source, Visit visit, Predicate<JsValue> stopsAt, Deferred result, Consumer<@Nullable JsValue> done) {
        source.next(
                chunk -> Async.await(
                        visit.of(chunk),
                        outcome -> {
                            if (stopsAt.test(outcome)) {
                                source.close(() -> done.accept(chunk));
                            } else {
                                visit(source, visit, stopsAt, result, done);
                            }
                        },
                        error -> source.close(() -> result.reject(error))),
                () -> done.accept(null),
                result::reject);
    }

    private static JsValue functionOf(Call call) {
        if (call.arg(1).get("concurrency").toNumber() > 1
                || !call.arg(1).get("signal").isUndefined()) {
            throw NodeErrors.unsupported("the concurrency and signal options of a stream's helpers");
        }
        return Check.function(call.arg(0), "fn");
    }

    private static final class Stage extends Generator {
        private final String name;
        private final Pull source;
        private final JsValue function;
        private @Nullable Pull inner;
        private double left;

        Stage(String name, Call call) {
            boolean counts = name.equals("take") || name.equals("drop");
            this.name = name;
            this.function = counts ? JsValue.UNDEFINED : functionOf(call);
            this.left = counts ? call.number(0) : 0;
            this.source = new Pull(call.self());
        }

        @Override
        protected void resume() {
            if (inner != null) {
                inner.next(
                        this::give,
                        () -> {
                            inner = null;
                            resume();
                        },
                        this::fail);
            } else if (name.equals("take") && !(left >= 1)) {
                finish();
            } else {
                source.next(this::handle, this::finish, this::fail);
            }
        }

        @Override
        protected void cleanUp(JsValue error) {
            source.close(() -> {});
        }

        private void handle(JsValue chunk) {
            if (function.isUndefined()) {
                giveIf((left-- >= 1) == name.equals("take"), chunk);
                return;
            }
            await(function.call(JsValue.UNDEFINED, chunk), result -> {
                inner = name.equals("flatMap") ? new Pull(result) : null;
                boolean filters = name.equals("filter");
                giveIf(filters ? result.toBoolean() : inner == null, filters ? chunk : result);
            });
        }

        private void giveIf(boolean kept, JsValue chunk) {
            if (kept) {
                give(chunk);
            } else {
                resume();
            }
        }
    }
}
