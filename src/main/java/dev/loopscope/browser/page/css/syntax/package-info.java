/** The one tokenizer and parser of CSS. It knows no property, selector or at-rule. */
@NullMarked
package dev.loopscope.browser.page.css.syntax;

import org.jspecify.annotations.NullMarked;
