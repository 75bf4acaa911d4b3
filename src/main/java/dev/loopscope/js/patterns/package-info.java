/** Counts the steps that V8's backtracking engine takes to match a regular expression. */
@NullMarked
package dev.loopscope.js.patterns;

import org.jspecify.annotations.NullMarked;
