/** Style sheets and the cascade: which value each property of an element has. */
@NullMarked
package dev.loopscope.browser.page.css.cascade;

import org.jspecify.annotations.NullMarked;
