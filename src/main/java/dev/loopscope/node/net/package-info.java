/** Node's {@code net} module. */
@NullMarked
package dev.loopscope.node.net;

import org.jspecify.annotations.NullMarked;
