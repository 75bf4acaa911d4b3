package dev.loopscope.web.messaging;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.clone.Serialized;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.web.DomException;
import dev.loopscope.web.GlobalScope;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value on its way to another realm or into storage, with the objects that were transferred along with it.
 *
 * <p>One with no transfers may be read any number of times, and gives a new copy each time.
 */
public final class Clone {
    /** What arrived, in the realm that read it. */
    public record Received(JsValue data, List<MessagePort> ports) {}

    private final Serialized value;
    private final List<Supplier<JsValue>> transferred;

    private Clone(Serialized value, List<Supplier<JsValue>> transferred) {
        this.value = value;
        this.transferred = transferred;
    }

    /** {@code structuredClone}. */
    public static <T extends GlobalScope> void declare(Members<T> members) {
        members.method("structuredClone", 1, (scope, call) -> of(
                                call, call.arg(0), transferOption(call, call.options(1)))
                        .read())
                .touching(Touch.NOTHING, "structuredClone");
    }

    /** For IndexedDB and history. The call only words the errors. */
    public static Clone forStorage(Call call, JsValue value) {
        return new Clone(Serialized.of(value, List.of(), true, new CloneErrors(call)), List.of());
    }

    /** The arguments of {@code postMessage(message, transferOrOptions)}. */
    public static Clone ofMessage(Call call) {
        return of(call, call.arg(0), transferArgument(call));
    }

    /** Copies the value, and then detaches what is in the list. */
    public static Clone of(Call call, JsValue value, List<JsValue> transfer) {
        CloneErrors errors = new CloneErrors(call);
        if (transfer.isEmpty()) {
            return new Clone(Serialized.of(value, transfer, false, errors), List.of());
        }
        Set<JsValue> seen = new HashSet<>();
        for (int i = 0; i < transfer.size(); i++) {
            JsValue item = transfer.get(i);
            if (!Buffers.isArrayBuffer(item)
                    && item.peer(MessagePort.class) == null
                    && item.peer(Transferable.class) == null) {
                throw errors.notTransferable(i, item);
            } else if (Buffers.UNTRANSFERABLE.find(item) != null) {
                throw DomException.of("DataCloneError", "Cannot transfer object of unsupported type.");
            } else if (!seen.add(item)) {
                throw errors.duplicate(i, item);
            }
        }
        Serialized serialized = Serialized.of(value, transfer, false, errors);
        for (int i = 0; i < transfer.size(); i++) {
            MessagePort port = transfer.get(i).peer(MessagePort.class);
            Transferable other = transfer.get(i).peer(Transferable.class);
            if (other != null) {
                other.checkTransferable(call, i);
            } else if (port != null ? port.isDetached() : Buffers.isDetached(transfer.get(i))) {
                throw errors.detached(i, transfer.get(i));
            }
        }
        return new Clone(serialized, transfer.stream().map(Clone::move).toList());
    }

    /** The second argument of {@code postMessage}: a list, or options that hold one. */
    public static List<JsValue> transferArgument(Call call) {
        JsValue argument = call.arg(1);
        if (!argument.isObject() && !argument.isNullish()) {
            throw call.typeError("Overload resolution failed.");
        }
        return argument.get(JsValue.ITERATOR).isNullish()
                ? transferOption(call, argument)
                : transferList(call, argument);
    }

    public static List<JsValue> transferOption(Call call, JsValue options) {
        return transferList(call, options.get("transfer"));
    }

    /** Undefined is an empty list. */
    public static List<JsValue> transferList(Call call, JsValue list) {

        List<JsValue> items = list.isUndefined() ? List.of() : call.sequence(list);
        if (!items.stream().allMatch(JsValue::isObject)) {
            throw call.typeError("Failed to convert value to 'object'.");
        }
        return items;
    }

    /** A copy in the running realm. */
    public JsValue read() {
        return receive().data();
    }

    public Received receive() {
        List<JsValue> objects = new ArrayList<>(transferred.size());
        List<MessagePort> ports = new ArrayList<>(0);
        for (Supplier<JsValue> moved : transferred) {
            JsValue object = moved.get();
            MessagePort port = object.peer(MessagePort.class);
            objects.add(object);
            if (port != null) {
                ports.add(port);
            }
        }
        return new Received(value.read(objects), ports);
    }

    /** A message event in the running realm. The source is a window, a port, a worker or null. */
    public MessageEvent toEvent(String origin, @Nullable Object source) {
        Received received = receive();
        return new MessageEvent("message", received.data(), origin, source, received.ports());
    }

    private static Supplier<JsValue> move(JsValue item) {
        MessagePort port = item.peer(MessagePort.class);
        Transferable other = item.peer(Transferable.class);
        if (other != null) {
            Supplier<HostObject> successor = other.transfer();
            return () -> successor.get().toJs();
        } else if (port == null) {
            return Serialized.transfer(item);
        }
        PortEnd end = port.ship();
        return () -> PortHost.of(GlobalScope.current()).newPort(end).toJs();
    }
}
