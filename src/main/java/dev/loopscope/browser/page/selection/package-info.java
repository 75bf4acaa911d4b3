/** A page's selection, and the places that a caret can be in. */
@NullMarked
package dev.loopscope.browser.page.selection;

import org.jspecify.annotations.NullMarked;
