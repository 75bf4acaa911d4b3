/** Style sheets and the cascade: which value each property of an element has. */
@NullMarked
package dev.loopscope.browser.rendering.style;

import org.jspecify.annotations.NullMarked;
