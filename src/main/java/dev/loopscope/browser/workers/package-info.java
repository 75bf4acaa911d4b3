/** Dedicated and shared workers, and the global scope that every kind of worker has. */
@NullMarked
package dev.loopscope.browser.workers;

import org.jspecify.annotations.NullMarked;
