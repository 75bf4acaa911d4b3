/** The built-in course and its lessons. */
@NullMarked
package dev.loopscope.service.lessons;

import org.jspecify.annotations.NullMarked;
