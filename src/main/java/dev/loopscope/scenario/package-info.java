/** What to run: immutable records, their rules, and their JSON form. */
@NullMarked
package dev.loopscope.scenario;

import org.jspecify.annotations.NullMarked;
