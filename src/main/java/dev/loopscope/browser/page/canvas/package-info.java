/** Canvases in pages and workers: their state, their costs, and what can be known of their pixels without drawing. */
@NullMarked
package dev.loopscope.browser.page.canvas;

import org.jspecify.annotations.NullMarked;
