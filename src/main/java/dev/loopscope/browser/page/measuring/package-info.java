/** What script can ask of layout: sizes and places, and the observers that watch them. */
@NullMarked
package dev.loopscope.browser.page.measuring;

import org.jspecify.annotations.NullMarked;
