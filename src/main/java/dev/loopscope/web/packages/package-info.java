/** React, Preact and Vue, which a page can import by name or load from a CDN address with no network. */
@NullMarked
package dev.loopscope.web.packages;

import org.jspecify.annotations.NullMarked;
