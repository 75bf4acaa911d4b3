package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.css.Declarations;

/** One rule of {@code @keyframes}: its offsets as they were written, such as "from, 50%", and what it declares. */
public record KeyframeBlock(String offsets, Declarations declarations) {}
