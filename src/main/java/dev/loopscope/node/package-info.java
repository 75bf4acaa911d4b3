/** Node's event loop, its global and the life of its process. */
@NullMarked
package dev.loopscope.node;

import org.jspecify.annotations.NullMarked;
