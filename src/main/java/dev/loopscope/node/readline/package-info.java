/** Node's {@code readline}, over any stream that is no terminal. */
@NullMarked
package dev.loopscope.node.readline;

import org.jspecify.annotations.NullMarked;
