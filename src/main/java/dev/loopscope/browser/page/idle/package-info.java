/** A page's idle periods, for requestIdleCallback and for the browser's own work. */
@NullMarked
package dev.loopscope.browser.page.idle;

import org.jspecify.annotations.NullMarked;
