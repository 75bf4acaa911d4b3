/** The cookie jar behind {@code document.cookie}. */
@NullMarked
package dev.loopscope.browser.page.dom.cookies;

import org.jspecify.annotations.NullMarked;
