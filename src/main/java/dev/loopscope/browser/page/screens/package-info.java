/** What pages hold and show, kept for a player to draw. */
@NullMarked
package dev.loopscope.browser.page.screens;

import org.jspecify.annotations.NullMarked;
