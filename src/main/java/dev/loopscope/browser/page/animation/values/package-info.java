/** The values that lie between two values of a CSS property. */
@NullMarked
package dev.loopscope.browser.page.animation.values;

import org.jspecify.annotations.NullMarked;
