/** Assembles one run: a scenario in, a result out. */
@NullMarked
package dev.loopscope.simulation;

import org.jspecify.annotations.NullMarked;
