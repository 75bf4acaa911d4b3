/** Node's {@code worker_threads}: each worker is an agent with a loop of its own. */
@NullMarked
package dev.loopscope.node.threads;

import org.jspecify.annotations.NullMarked;
