/** Where tasks and interactions spent their time, and what is to blame for it. */
@NullMarked
package dev.loopscope.timing.profile;

import org.jspecify.annotations.NullMarked;
