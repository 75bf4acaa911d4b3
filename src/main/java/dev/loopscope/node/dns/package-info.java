/** Name look-ups, answered from the scenario. */
@NullMarked
package dev.loopscope.node.dns;

import org.jspecify.annotations.NullMarked;
