/** Turns program text as people save it, TypeScript included, into the JavaScript that runs. */
@NullMarked
package dev.loopscope.js.source;

import org.jspecify.annotations.NullMarked;
