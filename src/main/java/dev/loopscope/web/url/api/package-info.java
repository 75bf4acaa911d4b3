/** URL and URLSearchParams. */
@NullMarked
package dev.loopscope.web.url.api;

import org.jspecify.annotations.NullMarked;
