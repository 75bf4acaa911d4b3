/** The browser's event loop and global scopes, with a sub-package for each API. */
@NullMarked
package dev.loopscope.browser;

import org.jspecify.annotations.NullMarked;
