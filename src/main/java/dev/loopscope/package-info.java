/** The front door for Java callers. */
@NullMarked
package dev.loopscope;

import org.jspecify.annotations.NullMarked;
