/** The types of CSS values: their grammar, their units and arithmetic, and how they are written. */
@NullMarked
package dev.loopscope.browser.page.css.values;

import org.jspecify.annotations.NullMarked;
