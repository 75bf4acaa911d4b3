/** Fonts: how wide text is, and where a line of it may break. */
@NullMarked
package dev.loopscope.browser.page.layout.text;

import org.jspecify.annotations.NullMarked;
