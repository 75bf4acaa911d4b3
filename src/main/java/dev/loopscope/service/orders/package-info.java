/** The endpoints that run a scenario more than once: explorations, gradings, comparisons, diagnoses and sweeps. */
@NullMarked
package dev.loopscope.service.orders;

import org.jspecify.annotations.NullMarked;
