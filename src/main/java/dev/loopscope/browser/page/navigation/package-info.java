/** Browsing contexts: tabs and opened windows, their session history, and the messages between them. */
@NullMarked
package dev.loopscope.browser.page.navigation;

import org.jspecify.annotations.NullMarked;
