package dev.loopscope.browser.page.measuring;

/** What a measurement tells of an element. */
public enum Extent {
    SIZE,
    SIZE_AND_PLACE,
    CONTENT_WIDTH,
    CONTENT_HEIGHT
}
