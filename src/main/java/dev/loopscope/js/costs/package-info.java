/** What the language's built-ins cost, by the work that each call does. */
@NullMarked
package dev.loopscope.js.costs;

import org.jspecify.annotations.NullMarked;
