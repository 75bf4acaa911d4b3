package dev.loopscope.web.messaging;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.GlobalScope;

/** <a href="https://html.spec.whatwg.org/#message-channels">MessageChannel</a>. */
@Touches(Touch.NOTHING)
public final class MessageChannel extends HostObject {
    public static final HostClass<MessageChannel> CLASS =
            HostClass.of("MessageChannel", MessageChannel.class, null, members -> members.constructor(
                            0, call -> new MessageChannel(GlobalScope.of(call.realm())))
                    .getter("port1", channel -> channel.port1)
                    .getter("port2", channel -> channel.port2));

    private final MessagePort port1;
    private final MessagePort port2;

    private MessageChannel(GlobalScope scope) {
        PortEnd end = new PortEnd();
        port1 = PortHost.of(scope).newPort(end);
        port2 = PortHost.of(scope).newPort(end.entangle());
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
