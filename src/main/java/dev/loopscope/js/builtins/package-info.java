/** Makes the language's built-ins metered, isolated and the same as V8's. */
@NullMarked
package dev.loopscope.js.builtins;

import org.jspecify.annotations.NullMarked;
