/** The {@code crypto} global. */
@NullMarked
package dev.loopscope.web.crypto;

import org.jspecify.annotations.NullMarked;
