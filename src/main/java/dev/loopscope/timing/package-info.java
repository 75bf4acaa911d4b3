/** Long tasks, event timing and INP, for the result and for {@code PerformanceObserver} alike. */
@NullMarked
package dev.loopscope.timing;

import org.jspecify.annotations.NullMarked;
