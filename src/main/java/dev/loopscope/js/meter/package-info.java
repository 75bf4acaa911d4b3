/** Turns the work that a script does into virtual time, and works out loops that need not be run. */
@NullMarked
package dev.loopscope.js.meter;

import org.jspecify.annotations.NullMarked;
