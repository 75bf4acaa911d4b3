/** Grid layout. */
@NullMarked
package dev.loopscope.browser.page.layout.grid;

import org.jspecify.annotations.NullMarked;
