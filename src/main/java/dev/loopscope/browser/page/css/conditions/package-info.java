/** The conditions of media, supports and container rules. */
@NullMarked
package dev.loopscope.browser.page.css.conditions;

import org.jspecify.annotations.NullMarked;
