package dev.loopscope.browser.page.editing;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ranges.StaticRange;
import dev.loopscope.browser.page.selection.Stride;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an edit can be made in: a text control, or editable content. Each edit is of the selection. */
interface Editable {
    /** What gets the {@code input} event. */
    Element element();

    /** For {@code beforeinput}: what an edit would replace, or a deletion by that stride remove. */
    List<StaticRange> targetRanges(@Nullable Stride deleting, boolean forward);

    /** Returns what it let in; null if nothing changed. */
    @Nullable
    String insert(String text);

    /** Returns false if nothing changed. */
    boolean breakLine(boolean asParagraph);

    /** Returns false if nothing changed. */
    boolean delete(Stride stride, boolean forward);
}
