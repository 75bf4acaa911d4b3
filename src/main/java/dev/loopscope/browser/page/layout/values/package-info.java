/** Reads from a style what layout needs. */
@NullMarked
package dev.loopscope.browser.page.layout.values;

import org.jspecify.annotations.NullMarked;
