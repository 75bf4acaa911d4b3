/** The Micrometer meters. */
@NullMarked
package dev.loopscope.service.metrics;

import org.jspecify.annotations.NullMarked;
