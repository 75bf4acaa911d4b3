/** CSS declarations, and the {@code style} property through which script edits them. */
@NullMarked
package dev.loopscope.browser.page.css;

import org.jspecify.annotations.NullMarked;
