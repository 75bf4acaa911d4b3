/** The CSS object model: style sheets and their rules, which script may change and the cascade reads. */
@NullMarked
package dev.loopscope.browser.page.css.sheets;

import org.jspecify.annotations.NullMarked;
