/** Assembles the globals that both runtimes have. */
@NullMarked
package dev.loopscope.web.globals;

import org.jspecify.annotations.NullMarked;
