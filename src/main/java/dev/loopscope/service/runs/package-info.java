/** Running scenarios, alone and in batches. */
@NullMarked
package dev.loopscope.service.runs;

import org.jspecify.annotations.NullMarked;
