/** One class for each finding rule. Rules listen to the recorder, so they are exact with any trace setting. */
@NullMarked
package dev.loopscope.analysis;

import org.jspecify.annotations.NullMarked;
