/** The Navigation API. */
@NullMarked
package dev.loopscope.browser.page.navigation.api;

import org.jspecify.annotations.NullMarked;
