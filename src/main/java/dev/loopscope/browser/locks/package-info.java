/** Web Locks. */
@NullMarked
package dev.loopscope.browser.locks;

import org.jspecify.annotations.NullMarked;
