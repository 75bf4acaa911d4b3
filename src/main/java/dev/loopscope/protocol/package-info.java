/** What the sandbox and its workers say to each other. */
@NullMarked
package dev.loopscope.protocol;

import org.jspecify.annotations.NullMarked;
