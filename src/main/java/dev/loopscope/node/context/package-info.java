/** What follows asynchronous work and tells of it: async_hooks and diagnostics_channel. */
@NullMarked
package dev.loopscope.node.context;

import org.jspecify.annotations.NullMarked;
