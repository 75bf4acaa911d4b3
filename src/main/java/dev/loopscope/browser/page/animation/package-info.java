/** Web Animations: one timeline under CSS transitions, CSS keyframes and script's own animations. */
@NullMarked
package dev.loopscope.browser.page.animation;

import org.jspecify.annotations.NullMarked;
