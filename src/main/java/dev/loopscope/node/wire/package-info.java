/** HTTP/1.1 as bytes: a parser that takes and refuses what Node's does. It touches no script. */
@NullMarked
package dev.loopscope.node.wire;

import org.jspecify.annotations.NullMarked;
