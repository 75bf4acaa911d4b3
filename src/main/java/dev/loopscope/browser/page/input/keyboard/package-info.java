/** Keys, and what each does by default. */
@NullMarked
package dev.loopscope.browser.page.input.keyboard;

import org.jspecify.annotations.NullMarked;
