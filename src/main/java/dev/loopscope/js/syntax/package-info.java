/** Parsing, for compiling code or only for looking at it. */
@NullMarked
package dev.loopscope.js.syntax;

import org.jspecify.annotations.NullMarked;
