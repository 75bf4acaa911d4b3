/** The forms of a result other than JSON: a terminal report, an SVG timeline and a Chrome trace. */
@NullMarked
package dev.loopscope.export;

import org.jspecify.annotations.NullMarked;
