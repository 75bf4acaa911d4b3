/** How each shorthand is split into its longhands, and put together from them. */
@NullMarked
package dev.loopscope.browser.page.css.shorthands;

import org.jspecify.annotations.NullMarked;
