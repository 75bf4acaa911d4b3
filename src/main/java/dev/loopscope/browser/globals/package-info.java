/** Assembles the browser: which APIs each kind of global has, and how a run starts. */
@NullMarked
package dev.loopscope.browser.globals;

import org.jspecify.annotations.NullMarked;
