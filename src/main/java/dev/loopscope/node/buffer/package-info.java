/** {@code Buffer}, its encodings and {@code string_decoder}. */
@NullMarked
package dev.loopscope.node.buffer;

import org.jspecify.annotations.NullMarked;
