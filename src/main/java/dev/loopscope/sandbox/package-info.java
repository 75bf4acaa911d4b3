/** The pool of worker JVMs: lanes, deadlines, retries and the cache. */
@NullMarked
package dev.loopscope.sandbox;

import org.jspecify.annotations.NullMarked;
