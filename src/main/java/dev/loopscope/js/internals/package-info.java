/** Every reach into the private parts of GraalJS, Truffle and the JVM. */
@NullMarked
package dev.loopscope.js.internals;

import org.jspecify.annotations.NullMarked;
