/** The command line: one scenario from disk, with no server and no Spring. */
@NullMarked
package dev.loopscope.cli;

import org.jspecify.annotations.NullMarked;
