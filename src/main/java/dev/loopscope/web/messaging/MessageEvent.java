package dev.loopscope.web.messaging;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.Event;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.text.Utf8;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-messageevent-interface">MessageEvent</a>. */
@Touches(Touch.NOTHING)
public final class MessageEvent extends Event {
    public static final HostClass<MessageEvent> CLASS = HostClass.of(
            "MessageEvent", MessageEvent.class, Event.CLASS, members -> members.constructor(1, MessageEvent::new)
                    .getter("data", event -> event.data)
                    .getter("origin", event -> event.origin)
                    .getter("lastEventId", event -> event.lastEventId)
                    .getter("source", event -> event.source)
                    .getter("ports", MessageEvent::portArray)
                    .getter("userActivation", event -> null)
                    .action("initMessageEvent", 1, MessageEvent::initMessageEvent));

    /** What a message can come from: a window, a port or a service worker. */
    public interface Source {}

    private JsValue data;
    private String origin;
    private String lastEventId = "";
    private @Nullable Object source;
    private List<MessagePort> ports;
    private @Nullable JsValue portArray;

    /** The source is a window, a port, a worker or null. */
    public MessageEvent(String type, JsValue data, String origin, @Nullable Object source, List<MessagePort> ports) {
        super(type);
        this.data = data;
        this.origin = origin;
        this.source = source;
        this.ports = ports;
    }

    /** Gives it a {@code lastEventId}. */
    public MessageEvent after(String id) {
        lastEventId = id;
        return this;
    }

    private MessageEvent(Call call) {
        super(call);
        Dictionary init = new Dictionary(call, call.arg(1), "MessageEventInit");
        data = orNull(init.value().get("data"));
        lastEventId = init.text("lastEventId", "");
        origin = Utf8.wellFormed(init.text("origin", ""));
        ports = portsOf(call, init.value().get("ports"));
        source = sourceOf(call, init.value().get("source"));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private JsValue portArray() {
        if (portArray == null) {
            portArray = JsValue.of(ports).freeze();
        }
        return portArray;
    }

    private void initMessageEvent(Call call) {
        JsValue nextSource = sourceOf(call, call.arg(6));
        List<MessagePort> nextPorts = portsOf(call, call.arg(7));
        if (initialize(call)) {
            data = orNull(call.arg(3));
            origin = Utf8.wellFormed(call.text(4, ""));
            lastEventId = call.text(5, "");
            source = nextSource;
            ports = nextPorts;
            portArray = null;
        }
    }

    private static JsValue sourceOf(Call call, JsValue value) {
        if (!value.isNullish() && value.peer(Source.class) == null) {
            throw call.typeError("Failed to convert value to 'EventTarget'.");
        }
        return orNull(value);
    }

    private static List<MessagePort> portsOf(Call call, JsValue list) {
        List<MessagePort> ports = new ArrayList<>();
        for (JsValue item : Clone.transferList(call, list)) {
            MessagePort port = item.peer(MessagePort.class);
            if (port == null) {
                throw call.typeError("Failed to convert value to 'MessagePort'.");
            }
            ports.add(port);
        }
        return ports;
    }

    private static JsValue orNull(JsValue value) {
        return value.isUndefined() ? JsValue.NULL : value;
    }
}
