/** Tabs and the windows that pages open. */
@NullMarked
package dev.loopscope.browser.tabs;

import org.jspecify.annotations.NullMarked;
