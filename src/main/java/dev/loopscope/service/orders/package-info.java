/** The endpoints that run a scenario more than once: explorations, gradings and comparisons. */
@NullMarked
package dev.loopscope.service.orders;

import org.jspecify.annotations.NullMarked;
