/** The console, formatted as Node formats it. */
@NullMarked
package dev.loopscope.web.console;

import org.jspecify.annotations.NullMarked;
