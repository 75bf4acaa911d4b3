/** Node's {@code fs} and {@code path} modules, over a disk that lives in memory. */
@NullMarked
package dev.loopscope.node.fs;

import org.jspecify.annotations.NullMarked;
