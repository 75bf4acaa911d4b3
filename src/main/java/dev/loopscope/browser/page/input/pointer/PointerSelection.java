package dev.loopscope.browser.page.input.pointer;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.forms.FormControl;
import dev.loopscope.browser.page.dom.forms.TextControl;
import dev.loopscope.browser.page.dom.ranges.Point;
import dev.loopscope.browser.page.input.hit.CaretPosition;
import dev.loopscope.browser.page.input.hit.Spot;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.FieldCaret;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.TextGeometry;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.browser.page.selection.Caret;
import dev.loopscope.browser.page.selection.PageSelection;
import dev.loopscope.browser.page.selection.Stride;
import dev.loopscope.browser.page.selection.TextRole;
import dev.loopscope.web.Event;
import java.util.ArrayList;
import java.util.List;

/** What pressing and moving a pointer does to the selection. */
final class PointerSelection {
    private PointerSelection() {}

    /** Returns true for a press on selected text, which might start a drag, and so changes nothing until it is released. */
    static boolean press(Element target, Spot spot, int count) {
        if (target instanceof TextControl field && field.takesText()) {
            pressField(field, spot, count);
        } else if (target.isConnected() && isSelectable(target)) {
            Point point = placeIn(target, spot);
            Node asked = point.node() instanceof Text text && isOver(text, spot) ? text : target;
            PageSelection selection = PageSelection.of(target.scope());
            if (count == 1
                    && !selection.isCollapsed()
                    && selection.field() == null
                    && point.node().root() == selection.start().node().root()
                    && !point.isBefore(selection.start())
                    && !selection.end().isBefore(point)) {
                return true;
            }
            if (!asked.fire(new Event("selectstart", Event.Flag.BUBBLES, Event.Flag.CANCELABLE))
                    || !target.isConnected()) {
                return false;
            }
            Caret caret = Caret.at(placeIn(target, spot));
            if (count == 2) {
                selection.selectWord(caret);
            } else {
                selection.collapse(caret.point());
            }
        }
        return false;
    }

    /** True in a field's selected text. A press leaves alone what the field selected as it took focus. */
    static boolean isSelectedAt(Element target, Spot spot) {
        if (!(target instanceof TextControl field) || field.selectionStart() == field.selectionEnd()) {
            return false;
        }
        int caret = caretAt(field, spot);
        return field.selectionStart() <= caret && caret <= field.selectionEnd();
    }

    private static int caretAt(TextControl field, Spot spot) {
        PageView.of(field.scope()).update();
        return Geometry.isLaidOut(field)
                ? FieldCaret.offsetAt(field, spot.x(), spot.y())
                : field.shownText().length();
    }

    private static void pressField(TextControl field, Spot spot, int count) {
        int caret = caretAt(field, spot);
        String text = field.shownText();
        if (count == 2) {
            int end = Stride.WORD.from(
                    text, caret > 0 && Stride.isOfWord(text.charAt(caret - 1)) ? caret - 1 : caret, true);
            field.setSelection(Stride.WORD.from(text, end, false), end);
        } else {
            field.setSelection(caret, caret);
        }
    }

    /** The release of a press on selected text. */
    static void dismiss(Element target, Spot spot) {
        PageSelection selection = PageSelection.of(target.scope());
        if (TextRole.editingHostOf(target) != null && target.isConnected()) {
            selection.collapse(Caret.at(placeIn(target, spot)).point());
        } else {
            selection.clear();
        }
    }

    static void extend(List<Node> pressed, Element target, Spot spot) {
        PageSelection selection = PageSelection.of(target.scope());
        if (selection.exists()
                && selection.field() == null
                && pressed.get(0) instanceof Element first
                && isSelectable(first)
                && isSelectable(target)
                && TextRole.editingHostOf(target) == selection.editingHost()) {
            selection.set(selection.anchor(), Caret.at(placeIn(target, spot)).point());
        }
    }

    static void release(Element target) {
        if (target instanceof TextControl field && field.selectionStart() < field.selectionEnd()) {
            field.scope().rendering().queueFrameEvent(() -> field.fire(new Event("select", Event.Flag.BUBBLES)));
        }
    }

    private static Point placeIn(Element target, Spot spot) {
        List<Point> found = new ArrayList<>(1);
        PageView.of(target.scope()).update();
        target.meter().free(() -> found.add(CaretPosition.nearest(target, spot.x(), spot.y())));
        return found.get(0);
    }

    private static boolean isOver(Text text, Spot spot) {
        return TextGeometry.clientRects(text, 0, text.data().length()).stream()
                .anyMatch(rect -> rect.intersection(new Rect(spot.x(), spot.y(), 0, 0)) != null);
    }

    private static boolean isSelectable(Element target) {
        for (Element above = target; above != null; above = Box.containerOf(above)) {
            String given = TextRole.valueOf(above, "user-select");
            if (above.isIn(ElementState.READ_WRITE) || Names.hasWord("text all", given)) {
                return true;
            } else if (given.equals("none")
                    || (FormControl.isControl(above) && !above.is("fieldset"))
                    || above.isIn(ElementState.ANY_LINK)
                    || above.is("img")
                    || above.is("canvas")
                    || "true".equals(above.attribute("draggable"))) {
                return false;
            }
        }
        return true;
    }
}
