/** What every API of both runtimes stands on: the global scope, events, aborting and errors. */
@NullMarked
package dev.loopscope.web;

import org.jspecify.annotations.NullMarked;
