/** The box model: how large each element is, where it sits, and how far it is scrolled. */
@NullMarked
package dev.loopscope.browser.page.layout;

import org.jspecify.annotations.NullMarked;
