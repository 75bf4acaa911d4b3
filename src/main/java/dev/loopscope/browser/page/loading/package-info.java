/** Loads a page into a window: parsing, scripts, and the events that end it. */
@NullMarked
package dev.loopscope.browser.page.loading;

import org.jspecify.annotations.NullMarked;
