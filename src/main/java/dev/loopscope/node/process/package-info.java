/** The {@code process} object, its streams and warnings, and the imaginary machine that it runs on. */
@NullMarked
package dev.loopscope.node.process;

import org.jspecify.annotations.NullMarked;
