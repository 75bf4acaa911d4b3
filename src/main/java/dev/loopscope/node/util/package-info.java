/** Node's {@code util}, {@code assert}, {@code url} and {@code perf_hooks} modules. */
@NullMarked
package dev.loopscope.node.util;

import org.jspecify.annotations.NullMarked;
