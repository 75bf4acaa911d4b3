/** Makes and looks into kinds of JavaScript object from Java, without running script. */
@NullMarked
package dev.loopscope.js.values;

import org.jspecify.annotations.NullMarked;
