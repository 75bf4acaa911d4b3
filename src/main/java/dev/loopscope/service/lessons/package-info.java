/** The built-in course: its lessons and their endpoints. */
@NullMarked
package dev.loopscope.service.lessons;

import org.jspecify.annotations.NullMarked;
