package dev.loopscope.node.context;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Thrown;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Five channels that together tell of a call: its start and end, those of its asynchronous part, and its error. */
final class TracingChannel {
    private static final List<String> EVENTS = List.of("start", "end", "asyncStart", "asyncEnd", "error");

    private final JsValue channels;
    private final JsValue context;

    /** The trace of one call. */
    private TracingChannel(JsValue channels, JsValue context) {
        this.channels = channels;
        this.context = context.isUndefined() ? Realm.current().newObject() : context;
    }

    static JsValue constructor() {
        JsValue type = OrdinaryObjects.constructor(
                "TracingChannel",
                Api.returningNothing(call -> EVENTS.forEach(
                        event -> OrdinaryObjects.defineFixed(call.self(), event, channelOf(call.arg(0), event)))));
        Api.prototypeOf(type)
                .getter("hasSubscribers", TracingChannel::hasSubscribers)
                .action("subscribe", call -> forEachHandler(call, "subscribe"))
                .function("unsubscribe", call -> forEachHandler(call, "unsubscribe"))
                .function("traceSync", call -> trace(call, 1, TracingChannel::traceSync))
                .function("tracePromise", call -> trace(call, 1, TracingChannel::tracePromise))
                .function("traceCallback", call -> trace(call, 2, TracingChannel::traceCallback));
        return type;
    }

    private static JsValue channelOf(JsValue source, String event) {
        if (source.isString()) {
            return Channel.named(JsValue.of("tracing:" + source + ":" + event));
        } else if (!source.isObject() || source.isCallable()) {
            throw NodeErrors.invalidType(
                    "nameOrChannels", "of type string or an instance of TracingChannel or Object", source);
        }
        JsValue channel = source.get(event);
        if (channel.isNullish()) {
            throw JsError.typeError("Cannot convert undefined or null to object");
        } else if (Channel.STATE.find(channel) == null) {
            throw NodeErrors.invalidType("nameOrChannels." + event, "an instance of Channel", channel);
        }
        return channel;
    }

    private static boolean hasSubscribers(JsValue channels) {
        return EVENTS.stream()
                .anyMatch(event -> channels.get(event).get("hasSubscribers").toBoolean());
    }

    /** Whether the method said yes for each. */
    private static boolean forEachHandler(Call call, String method) {
        boolean all = true;
        for (String event : EVENTS) {
            JsValue handler = call.arg(0).get(event);
            if (handler.toBoolean()) {
                all &= call.self().get(event).invoke(method, handler).toBoolean();
            }
        }
        return all;
    }

    /** After the context come the function's receiver and its arguments. */
    private static JsValue trace(Call call, int contextIndex, BiFunction<TracingChannel, Call, JsValue> how) {
        return hasSubscribers(call.self())
                ? how.apply(new TracingChannel(call.self(), call.arg(contextIndex)), call)
                : call.arg(0).apply(call.arg(contextIndex + 1), call.from(contextIndex + 2));
    }

    private JsValue traceSync(Call call) {
        return synchronousPart(() -> {
            JsValue result = call.arg(0).apply(call.arg(2), call.from(3));
            context.set("result", result);
            return result;
        });
    }

    private JsValue tracePromise(Call call) {
        JsValue fulfilled = call.realm().newFunction("resolve", settled -> {
            context.set("result", settled.arg(0));
            publish("asyncStart", "asyncEnd");
            return settled.arg(0);
        });
        JsValue rejected = call.realm().newFunction("reject", settled -> {
            fail(settled.arg(0));
            publish("asyncStart", "asyncEnd");
            return call.realm().newDeferred().reject(settled.arg(0));
        });
        return synchronousPart(() -> {
            JsValue result = call.arg(0).apply(call.arg(2), call.from(3));
            JsValue promise =
                    result.isPromise() ? result : call.realm().newDeferred().resolve(result);
            return Api.builtin("Promise").get("prototype").get("then").call(promise, fulfilled, rejected);
        });
    }

    private JsValue traceCallback(Call call) {
        List<JsValue> arguments = new ArrayList<>(call.from(4));
        int position = call.arg(1).isUndefined() ? -1 : call.arg(1).toInt32();
        int index = position < 0 ? arguments.size() + position : position;
        JsValue callback = Check.function(index < 0 ? JsValue.UNDEFINED : call.arg(4 + index), "callback");
        arguments.set(index, Api.callback(answer -> {
            if (answer.arg(0).toBoolean()) {
                fail(answer.arg(0));
            } else {
                context.set("result", answer.arg(1));
            }
            between("asyncStart", "asyncEnd", () -> callback.apply(answer.self(), answer.from(0)));
        }));
        return synchronousPart(() -> call.arg(0).apply(call.arg(3), arguments));
    }

    private JsValue synchronousPart(Supplier<JsValue> code) {
        return between(
                "start",
                "end",
                () -> Async.orElse(code, error -> {
                    fail(error);
                    throw NodeErrors.raise(error);
                }));
    }

    private JsValue between(String start, String end, Supplier<JsValue> code) {
        return Channel.STATE
                .of(channels.get(start))
                .runStores(context, () -> Thrown.withCleanUp(code, () -> publish(end)));
    }

    private void fail(JsValue error) {
        context.set("error", error);
        publish("error");
    }

    private void publish(String... events) {
        for (String event : events) {
            Channel.STATE.of(channels.get(event)).publish(context);
        }
    }
}
