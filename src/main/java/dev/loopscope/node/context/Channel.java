package dev.loopscope.node.context;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One named channel of {@code diagnostics_channel}. Node's own APIs publish through {@link #publish(String, Supplier)}. */
public final class Channel {
    static final RealmLocal<JsValue> CONSTRUCTOR = new RealmLocal<>(realm -> constructor());
    static final OrdinaryObjects.Slot<Channel> STATE = new OrdinaryObjects.Slot<>(Channel.class);

    private static final RealmLocal<Map<JsValue, Channel>> BY_NAME = new RealmLocal<>(realm -> new HashMap<>());

    private final JsValue self;
    private final JsValue name;

    /** Each store with the function that makes its value from a message, or with undefined. */
    private final Map<JsValue, JsValue> stores = new LinkedHashMap<>(0);

    /** Replaced, never changed, so that a message goes to those who listened when it was published. */
    private List<JsValue> subscribers = List.of();

    private Channel(JsValue self, JsValue name) {
        this.self = self.define("name", name);
        this.name = name;
    }

    /** The message is made only if someone listens. List the name in {@link DiagnosticsModule#PUBLISHED} too. */
    public static void publish(String name, Supplier<Object> message) {
        Channel channel = find(JsValue.of(name));
        if (channel != null && channel.hasSubscribers()) {
            channel.publish(JsValue.of(message.get()));
        }
    }

    static @Nullable Channel find(JsValue name) {
        Map<JsValue, Channel> channels = Realm.current().peek(BY_NAME);
        return channels == null ? null : channels.get(name);
    }

    static JsValue named(JsValue name) {
        if (!name.isString() && !name.isSymbol()) {
            throw NodeErrors.invalidType("channel", "one of type string or symbol", name);
        }
        Channel channel = find(name);
        return channel != null ? channel.self : Realm.current().get(CONSTRUCTOR).construct(name);
    }

    private static JsValue constructor() {
        JsValue type = OrdinaryObjects.constructor("Channel", Api.returningNothing(call -> call.realm()
                .get(BY_NAME)
                .put(call.arg(0), STATE.put(call.self(), new Channel(call.self(), call.arg(0))))));
        Api.prototypeOf(type)
                .getter("hasSubscribers", self -> STATE.of(self).hasSubscribers())
                .action("subscribe", call -> STATE.of(call.self()).subscribe(call.arg(0)))
                .function("unsubscribe", call -> STATE.of(call.self()).unsubscribe(call.arg(0)))
                .action("bindStore", call -> STATE.of(call.self()).bindStore(call.arg(0), call.arg(1)))
                .function("unbindStore", call -> STATE.of(call.self()).stores.remove(call.arg(0)) != null)
                .action("publish", call -> STATE.of(call.self()).publish(call.arg(0)))
                .function("runStores", call -> STATE.of(call.self())
                        .runStores(call.arg(0), () -> call.arg(1).apply(call.arg(2), call.from(3))));
        return type;
    }

    boolean hasSubscribers() {
        return !subscribers.isEmpty() || !stores.isEmpty();
    }

    void publish(JsValue message) {
        for (JsValue subscriber : subscribers) {
            Async.attempt(() -> subscriber.call(JsValue.UNDEFINED, message, name), Channel::throwLater);
        }
    }

    /** Publishes and then runs the code, inside each bound store. The last to be bound is the outermost. */
    JsValue runStores(JsValue message, Supplier<JsValue> code) {
        Supplier<JsValue> run = () -> {
            publish(message);
            return code.get();
        };
        for (Map.Entry<JsValue, JsValue> bound : stores.entrySet()) {
            run = within(bound.getKey(), bound.getValue(), message, run);
        }
        return run.get();
    }

    private static Supplier<JsValue> within(
            JsValue store, JsValue transform, JsValue message, Supplier<JsValue> inner) {
        return () -> {
            JsValue[] value = {message};
            Thrown thrown = transform.isUndefined()
                    ? null
                    : Thrown.by(() -> value[0] = transform.call(JsValue.UNDEFINED, message));
            if (thrown != null) {
                throwLater(thrown.value());
                return inner.get();
            }
            return store.invoke("run", value[0], Realm.current().newFunction("", call -> inner.get()));
        };
    }

    private void subscribe(JsValue subscriber) {
        Check.function(subscriber, "subscription");
        DiagnosticsModule.noteListener(name);
        Realm.current().meter().charge(Cost.ELEMENT_SCANNED, subscribers.size());
        subscribers = Stream.concat(subscribers.stream(), Stream.of(subscriber)).toList();
    }

    private boolean unsubscribe(JsValue subscriber) {
        Realm.current().meter().charge(Cost.ELEMENT_SCANNED, subscribers.size());
        subscribers = new ArrayList<>(subscribers);
        return subscribers.remove(subscriber);
    }

    private void bindStore(JsValue store, JsValue transform) {
        DiagnosticsModule.noteListener(name);
        stores.put(store, transform);
    }

    private static void throwLater(JsValue error) {
        NodeScope.tick("diagnostics_channel", () -> {
            throw NodeErrors.raise(error);
        });
    }
}
