/** The fonts that script loads. */
@NullMarked
package dev.loopscope.browser.page.fonts;

import org.jspecify.annotations.NullMarked;
