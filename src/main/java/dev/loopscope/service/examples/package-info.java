/** The endpoints that serve the built-in lessons. */
@NullMarked
package dev.loopscope.service.examples;

import org.jspecify.annotations.NullMarked;
