/** The <a href="https://wicg.github.io/scheduling-apis/">scheduler API</a> and idle callbacks. */
@NullMarked
package dev.loopscope.browser.scheduling;

import org.jspecify.annotations.NullMarked;
