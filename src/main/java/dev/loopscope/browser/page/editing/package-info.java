/** Edits to text controls and editable content, by keys and by execCommand. */
@NullMarked
package dev.loopscope.browser.page.editing;

import org.jspecify.annotations.NullMarked;
