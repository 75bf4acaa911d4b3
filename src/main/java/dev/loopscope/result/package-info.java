/** What a run answers with, as immutable records. Times are virtual milliseconds. */
@NullMarked
package dev.loopscope.result;

import org.jspecify.annotations.NullMarked;
