/** Scroll positions: who moves them, how they glide, snap and stay anchored, and their events. */
@NullMarked
package dev.loopscope.browser.page.scrolling;

import org.jspecify.annotations.NullMarked;
