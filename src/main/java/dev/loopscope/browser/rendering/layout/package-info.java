/** The box model: how large each element is, where it sits, and how far it is scrolled. */
@NullMarked
package dev.loopscope.browser.rendering.layout;

import org.jspecify.annotations.NullMarked;
