/** Chromium's policy: how it picks tasks, its numbers and quirks, and what else the standards would allow. */
@NullMarked
package dev.loopscope.browser.policy;

import org.jspecify.annotations.NullMarked;
