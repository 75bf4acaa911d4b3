/** What both runtimes have: the global scope, events, abort, the console, messaging, cloning, URLs and encoding. */
@NullMarked
package dev.loopscope.web;

import org.jspecify.annotations.NullMarked;
