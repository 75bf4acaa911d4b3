/** Iframes: their element, their size, and how focus, input and blame pass between frames. */
@NullMarked
package dev.loopscope.browser.page.frames;

import org.jspecify.annotations.NullMarked;
