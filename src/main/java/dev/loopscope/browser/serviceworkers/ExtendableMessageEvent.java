package dev.loopscope.browser.serviceworkers;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.messaging.Clone;

/** <a href="https://w3c.github.io/ServiceWorker/#extendablemessageevent-interface">ExtendableMessageEvent</a>. */
final class ExtendableMessageEvent extends ExtendableEvent {
    static final HostClass<ExtendableMessageEvent> CLASS = HostClass.of(
            "ExtendableMessageEvent", ExtendableMessageEvent.class, ExtendableEvent.CLASS, members -> members.getter(
                            "data", event -> event.data)
                    .getter("origin", event -> event.origin)
                    .getter("lastEventId", event -> "")
                    .getter("source", event -> event.source)
                    .getter("ports", event -> event.ports));

    private final JsValue data;
    private final JsValue ports;
    private final String origin;
    private final HostObject source;

    ExtendableMessageEvent(Clone.Received message, String origin, HostObject source) {
        super("message", CLASS);
        this.data = message.data();
        this.ports = JsValue.of(message.ports()).freeze();
        this.origin = origin;
        this.source = source;
    }
}
