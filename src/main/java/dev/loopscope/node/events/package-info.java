/** Node's {@code events} and {@code async_hooks} modules. */
@NullMarked
package dev.loopscope.node.events;

import org.jspecify.annotations.NullMarked;
