/** Nodes that take the place of GraalJS's own where those give a wrong answer. */
@NullMarked
package dev.loopscope.js.repairs;

import org.jspecify.annotations.NullMarked;
