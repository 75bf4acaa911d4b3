/** Replays a scenario with other answers to its free choices: all allowed orders, and grading. */
@NullMarked
package dev.loopscope.explore;

import org.jspecify.annotations.NullMarked;
