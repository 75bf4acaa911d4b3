/** The Cache API. */
@NullMarked
package dev.loopscope.browser.caches;

import org.jspecify.annotations.NullMarked;
