/** Parses and matches <a href="https://drafts.csswg.org/selectors-4/">CSS selectors</a>. */
@NullMarked
package dev.loopscope.browser.page.css.selectors;

import org.jspecify.annotations.NullMarked;
