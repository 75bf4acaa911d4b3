/** Colours: how they are written, converted between spaces and mixed. */
@NullMarked
package dev.loopscope.browser.page.css.colors;

import org.jspecify.annotations.NullMarked;
