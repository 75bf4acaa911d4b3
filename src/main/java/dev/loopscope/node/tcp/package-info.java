/** The run's own loopback network: ports, connections, and libuv's streams over them. No real socket is opened. */
@NullMarked
package dev.loopscope.node.tcp;

import org.jspecify.annotations.NullMarked;
