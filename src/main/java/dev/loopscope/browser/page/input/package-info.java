/** What the user does: pointer, keys, focus, dialogs, and the events that they fire. */
@NullMarked
package dev.loopscope.browser.page.input;

import org.jspecify.annotations.NullMarked;
