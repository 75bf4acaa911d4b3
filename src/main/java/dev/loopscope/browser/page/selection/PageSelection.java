package dev.loopscope.browser.page.selection;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.forms.TextControl;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.dom.ranges.Point;
import dev.loopscope.browser.page.dom.ranges.Range;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.web.Unsupported;
import org.jspecify.annotations.Nullable;

/**
 * A page's one <a href="https://w3c.github.io/selection-api/#definition">selection</a>: nothing, a live range with a
 * direction, or a text control, which keeps its own offsets.
 */
public final class PageSelection {
    private static final RealmLocal<PageSelection> OF_REALM =
            new RealmLocal<>(realm -> new PageSelection(Window.of(realm).document()));

    private static final double CHARACTER_EMS = 0.6;

    private final Document document;
    private Range range;

    /** Script holds {@link #range}, so the next selection needs another. */
    private boolean isLent;

    private boolean exists;
    private boolean backward;
    private @Nullable TextControl field;

    /** Script put it there itself, and so may see into the shadow tree that it is in. */
    private boolean byScript;

    private int version;

    private PageSelection(Document document) {
        this.document = document;
        this.range = watched(new Range(document));
    }

    public static PageSelection of(Window window) {
        return window.realm().get(OF_REALM);
    }

    /** An element that takes focus takes the selection too, if it is editable and lacks it. */
    public static void followFocus(Element focused) {
        if (focused instanceof TextControl control && control.takesText()) {
            of(focused.scope()).enter(control);
        } else if (TextRole.editingHostOf(focused) == focused) {
            PageSelection selection = of(focused.scope());
            if (selection.editingHost() != focused) {
                selection.collapse(Caret.at(new Point(focused, 0)).point());
            }
        }
    }

    public boolean exists() {
        return exists;
    }

    public Point start() {
        return range.start();
    }

    public Point end() {
        return range.end();
    }

    public Point anchor() {
        return backward ? end() : start();
    }

    public Point focus() {
        return backward ? start() : end();
    }

    public boolean isBackward() {
        return field != null ? field.isSelectedBackward() : backward;
    }

    public boolean isCollapsed() {
        return field != null ? field.selectionStart() == field.selectionEnd() : !exists || range.isCollapsed();
    }

    /** The text control that it is in. Its points are then just ahead of that. */
    public @Nullable TextControl field() {
        return field != null && field.isConnected() ? field : null;
    }

    public @Nullable Element editingHost() {
        return exists && field == null ? TextRole.editingHostOf(start().node()) : null;
    }

    /** Counts its moves. */
    public int version() {
        return version;
    }

    public void collapse(Point point) {
        set(point, point);
    }

    public void set(Point anchor, Point focus) {
        boolean changes = !exists || field != null || !anchor.equals(anchor()) || !focus.equals(focus());
        place(anchor.node().root() == focus.node().root() ? anchor : focus, focus);
        if (changes) {
            changed();
        }
    }

    public void clear() {
        if (exists) {
            place(new Point(document, 0), new Point(document, 0));
            exists = false;
            changed();
        }
    }

    /** What is selected: as it is shown, or else as it is copied. */
    public String text(boolean asShown) {
        if (field != null) {
            return field.shownText().substring(field.selectionStart(), field.selectionEnd());
        }
        return isCollapsed() ? "" : Caret.at(start()).textUpTo(Caret.at(end()), asShown);
    }

    /** Moves the caret, or only the focus. Either way it ends in the editable part that it began in. */
    public void move(Stride stride, boolean forward, boolean extend) {
        boolean collapses = !extend && !isCollapsed() && stride == Stride.CHARACTER;
        if (field != null) {
            moveInField(field, collapses ? null : stride, forward, extend);
        } else if (collapses) {
            collapse(Caret.at(forward ? end() : start()).point());
        } else if (exists) {
            Point to = Caret.at(focus()).moved(stride, forward).point();
            set(extend ? anchor() : to, to);
        }
    }

    private static void moveInField(TextControl field, @Nullable Stride stride, boolean forward, boolean extend) {
        if ((stride == Stride.LINE || stride == Stride.LINE_BOUNDARY) && field.is("textarea") && wraps(field)) {
            Unsupported.note(field.scope(), "moving by lines in a text area whose lines wrap");
        }
        int anchor = field.isSelectedBackward() ? field.selectionEnd() : field.selectionStart();
        int focus = field.selectionStart() + field.selectionEnd() - anchor;
        int to = stride != null
                ? stride.from(field.shownText(), focus, forward)
                : forward ? field.selectionEnd() : field.selectionStart();
        field.selectByUser(extend ? anchor : to, to);
    }

    /** By the usual width of a character. */
    private static boolean wraps(TextControl field) {
        PageView.of(field.scope()).update();
        double columns = Geometry.contentRect(field).width()
                / (Reflect.number(TextRole.valueOf(field, "font-size").replace("px", ""), 0) * CHARACTER_EMS);
        return !"off".equals(field.attribute("wrap"))
                && field.shownText().lines().anyMatch(line -> line.length() > columns);
    }

    /** Selects the word at that place, as a double click does. */
    public void selectWord(Caret caret) {
        String text = caret.paragraph().text();
        int start = caret.index();
        int end = start;
        while (start > 0 && Stride.isOfWord(text.charAt(start - 1))) {
            start--;
        }
        while (end < text.length() && Stride.isOfWord(text.charAt(end))) {
            end++;
        }
        Point to = new Caret(caret.paragraph(), start == end ? Math.min(end + 1, text.length()) : end).point();
        set(new Caret(caret.paragraph(), start).downstream(), to);
    }

    /** Script has just set it. Focus follows it into an editable part. */
    void claim() {
        byScript = true;
        Element host = editingHost();
        if (host != null && !host.contains(document.focusedElement())) {
            Focus.of(document.scope()).request(host);
        }
    }

    boolean isByScript() {
        return byScript;
    }

    Range lend() {
        isLent = true;
        return range;
    }

    void adopt(Range given) {
        range.watch(null);
        range = watched(given);
        isLent = true;
        exists = true;
        backward = false;
        field = null;
        changed();
    }

    private void enter(TextControl control) {
        if (field != control) {
            place(Point.before(control), Point.before(control));
            field = control;
            version++;
            SelectionChanges.schedule(control);
        }
    }

    private void place(Point anchor, Point focus) {
        if (isLent) {
            range.watch(null);
            range = watched(new Range(document));
            isLent = false;
        }
        exists = true;
        byScript = false;
        field = null;
        backward = focus.isBefore(anchor);
        range.moveTo(backward ? focus : anchor, backward ? anchor : focus);
    }

    private Range watched(Range own) {
        own.watch(() -> {
            field = null;
            if (!start().node().isConnected() || start().node().document() != document) {
                clear();
            } else {
                changed();
            }
        });
        return own;
    }

    private void changed() {
        version++;
        SelectionChanges.schedule(document);
    }
}
