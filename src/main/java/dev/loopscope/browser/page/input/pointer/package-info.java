/** The mouse and fingers, with their events and default actions. */
@NullMarked
package dev.loopscope.browser.page.input.pointer;

import org.jspecify.annotations.NullMarked;
