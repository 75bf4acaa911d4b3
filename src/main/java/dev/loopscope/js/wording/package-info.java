/** Gives the engine's errors the messages that V8 has. */
@NullMarked
package dev.loopscope.js.wording;

import org.jspecify.annotations.NullMarked;
