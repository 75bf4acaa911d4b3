package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.Display;
import org.jspecify.annotations.Nullable;

/** What a box with <a href="https://drafts.csswg.org/css-contain/#content-visibility">content-visibility</a> keeps. */
final class Skipping {
    /** It is near the viewport, or has the focus. */
    boolean relevant;

    /** No frame has yet decided that. */
    boolean undecided = true;

    /** Script has measured something in it since it last changed. */
    boolean measured;

    /** Its content box in the last frame that showed its contents. */
    @Nullable
    Rect lastSize;

    static boolean isAsked(BoxStyle css) {
        return css.display != Display.INLINE
                && css.display != Display.CONTENTS
                && css.display != Display.TABLE
                && !css.display.isTablePart()
                && (isAuto(css) || css.get("content-visibility").equals("hidden"));
    }

    static boolean isAuto(BoxStyle css) {
        return css.get("content-visibility").equals("auto");
    }

    boolean skips(BoxStyle css) {
        return isAsked(css) && !(isAuto(css) && relevant);
    }

    double lastSizeOr(double stated, String value, BoxStyle css, boolean across) {
        return lastSize != null && (isAuto(css) || value.startsWith("auto")) ? lastSize.size(across) : stated;
    }
}
