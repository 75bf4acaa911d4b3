/** The page core. Its parts call each other as the standards' algorithms do, so they alone may form a cycle. */
@NullMarked
package dev.loopscope.browser.page;

import org.jspecify.annotations.NullMarked;
