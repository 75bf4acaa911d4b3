/** Frames: when they fall, and the steps of a rendering update. */
@NullMarked
package dev.loopscope.browser.page.rendering;

import org.jspecify.annotations.NullMarked;
