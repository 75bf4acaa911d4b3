package dev.loopscope.web.messaging;

import dev.loopscope.web.GlobalScope;

/** What ports need from the global that holds them. Every {@link GlobalScope} is one. */
public interface PortHost {
    static PortHost of(GlobalScope scope) {
        return (PortHost) scope;
    }

    /** This runtime's kind of port, at that end of a channel. */
    MessagePort newPort(PortEnd end);

    /** Where the tasks of one of its ports go. */
    MessagePort.Queue newPortQueue();
}
