/** What every event loop is made of: agents, jobs, task queues, the microtask checkpoint, the chooser and the recorder. */
@NullMarked
package dev.loopscope.loop;

import org.jspecify.annotations.NullMarked;
