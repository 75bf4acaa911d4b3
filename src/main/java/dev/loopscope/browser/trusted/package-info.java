/** Trusted Types. */
@NullMarked
package dev.loopscope.browser.trusted;

import org.jspecify.annotations.NullMarked;
