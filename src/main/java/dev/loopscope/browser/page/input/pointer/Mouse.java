package dev.loopscope.browser.page.input.pointer;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.input.Gesture;
import dev.loopscope.browser.page.input.hit.Spot;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.sizing.Fragment;
import dev.loopscope.browser.page.rendering.PageView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The mouse, which stays where it was left and makes elements {@code :hover}. */
final class Mouse {
    final Pointer pointer;
    private final Crossing crossing = new Crossing("mouse");
    private final Document document;

    /** It is on the page, and no drag or finger has taken over. */
    private boolean rests;

    /** The page as it was laid out, and the box that it was over, when it last looked. */
    private @Nullable Fragment page;

    private Rect hoveredBox = Rect.EMPTY;

    Mouse(Pointer pointer) {
        this.pointer = pointer;
        this.document = pointer.window.document();
    }

    /** Finds the target of its next event, and enters it. */
    @Nullable
    Element arrive(Gesture gesture) {
        Element target = pointer.target(gesture);
        if (document.hoveredElement() != crossing.target()) {
            pointer.crossing.targetLeft();
        }
        hover(target);
        pointer.crossing.moveTo(gesture, pointer, target);
        crossing.moveTo(gesture, pointer, target);
        rests = true;
        return target;
    }

    /** A tap moves it there as far as mouse events and styles can tell. */
    void followTap(Gesture gesture, Pointer finger, Element target) {
        rests = false;
        hover(target);
        crossing.moveTo(gesture, finger, target);
    }

    /** Returns its target. */
    @Nullable
    Element move(Gesture gesture, List<Spot> path, boolean withMouseEvent) {
        pointer.moveAlong(path);
        Element target = arrive(gesture);
        if (target != null) {
            gesture.fireUntimed(target, pointer.event("pointermove", target));
            if (withMouseEvent && target.isConnected()) {
                gesture.fireUntimed(target, pointer.event("mousemove", target));
            }
        }
        return target;
    }

    void leaveToDrag() {
        rests = false;
    }

    /** Chromium asks for no frame to do this in, so a change shows only in the frame after its layout, if there is one. */
    void followLayout() {
        Element hovered = document.hoveredElement();
        if (rests
                && (page != laidOutPage()
                        || hovered == null
                        || !Geometry.clientRect(hovered).equals(hoveredBox))) {
            pointer.moveAlong(List.of(pointer.spot));
            arrive(Gesture.continuous(pointer.window, pointer.window.agent().now()));
        }
    }

    private void hover(@Nullable Element target) {
        Element before = document.hoveredElement();
        if (before != crossing.target()) {
            crossing.targetLeft();
        }
        page = laidOutPage();
        hoveredBox = target == null ? Rect.EMPTY : Geometry.clientRect(target);
        if (before != target) {
            document.setHoveredElement(target);
            PageView.of(pointer.window).attentionChanged(before);
            PageView.of(pointer.window).attentionChanged(target);
        }
    }

    private @Nullable Fragment laidOutPage() {
        Element root = document.documentElement();
        return root != null && Geometry.isLaidOut(root)
                ? Geometry.scrollerOf(root).fragment()
                : null;
    }
}
