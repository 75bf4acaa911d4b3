/** Points, matrices and pixels: the values that pages and workers send each other for drawing. */
@NullMarked
package dev.loopscope.browser.graphics;

import org.jspecify.annotations.NullMarked;
