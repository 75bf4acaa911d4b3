/** Turning what a client posted into a scenario. */
@NullMarked
package dev.loopscope.service.posted;

import org.jspecify.annotations.NullMarked;
