/** What is at a point of the viewport. */
@NullMarked
package dev.loopscope.browser.page.input.hit;

import org.jspecify.annotations.NullMarked;
