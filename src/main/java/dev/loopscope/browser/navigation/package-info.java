/** A page's address and session history, and the messages that windows post to each other. */
@NullMarked
package dev.loopscope.browser.navigation;

import org.jspecify.annotations.NullMarked;
