/** The front door for Java callers: start at {@link dev.loopscope.Loopscope}. */
@NullMarked
package dev.loopscope;

import org.jspecify.annotations.NullMarked;
