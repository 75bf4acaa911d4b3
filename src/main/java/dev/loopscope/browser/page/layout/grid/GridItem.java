package dev.loopscope.browser.page.layout.grid;

import dev.loopscope.browser.page.layout.Box;

/** One item of a grid, and where it goes. */
record GridItem(Box box, Span columns, Span rows) {
    Span span(boolean across) {
        return across ? columns : rows;
    }
}
