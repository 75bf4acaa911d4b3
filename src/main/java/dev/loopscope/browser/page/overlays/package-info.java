/** Popovers, the top layer, and what closes them and dialogs. */
@NullMarked
package dev.loopscope.browser.page.overlays;

import org.jspecify.annotations.NullMarked;
