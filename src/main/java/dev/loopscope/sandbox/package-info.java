/** The pool of worker JVMs: scheduling, deadlines, retries and the cache. */
@NullMarked
package dev.loopscope.sandbox;

import org.jspecify.annotations.NullMarked;
