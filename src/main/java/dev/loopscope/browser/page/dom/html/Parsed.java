package dev.loopscope.browser.page.dom.html;

import dev.loopscope.result.Location;
import org.jspecify.annotations.Nullable;

/** An element that acts differently when it is in the page's own markup. */
public interface Parsed {
    /** Called before it has attributes or a parent. */
    void madeByParser(@Nullable Location place);

    /** True while what it loads is what the page's own markup named. */
    default boolean isAsParsed() {
        return false;
    }
}
