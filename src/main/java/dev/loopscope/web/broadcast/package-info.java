/** BroadcastChannel, for pages, workers and Node. */
@NullMarked
package dev.loopscope.web.broadcast;

import org.jspecify.annotations.NullMarked;
