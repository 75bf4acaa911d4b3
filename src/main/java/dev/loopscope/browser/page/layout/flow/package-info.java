/** Blocks, floats and lines. */
@NullMarked
package dev.loopscope.browser.page.layout.flow;

import org.jspecify.annotations.NullMarked;
