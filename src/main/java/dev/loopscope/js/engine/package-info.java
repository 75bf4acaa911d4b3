/** Assembles GraalJS with Loopscope's meter, built-ins and wording. */
@NullMarked
package dev.loopscope.js.engine;

import org.jspecify.annotations.NullMarked;
