/** The browser's event loop, and what the globals of pages and workers have in common. */
@NullMarked
package dev.loopscope.browser;

import org.jspecify.annotations.NullMarked;
