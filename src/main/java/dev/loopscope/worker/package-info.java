/** The main class of a worker JVM. It is launched by name, and nothing imports it. */
@NullMarked
package dev.loopscope.worker;

import org.jspecify.annotations.NullMarked;
