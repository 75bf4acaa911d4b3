/** Flexible box layout. */
@NullMarked
package dev.loopscope.browser.page.layout.flex;

import org.jspecify.annotations.NullMarked;
