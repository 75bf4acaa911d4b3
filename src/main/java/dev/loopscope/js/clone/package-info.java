/** The structured clone. */
@NullMarked
package dev.loopscope.js.clone;

import org.jspecify.annotations.NullMarked;
