package dev.loopscope.browser.page.input.pointer;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.web.Event;
import org.jspecify.annotations.Nullable;

/** A range input while a pointer holds its thumb. */
final class Slider {

    private final InputElement input;
    private String committed;

    private Slider(InputElement input) {
        this.input = input;
        this.committed = input.value();
    }

    static @Nullable Slider of(Element pressed) {
        return pressed instanceof InputElement input && input.type().equals("range") && !input.isDisabled()
                ? new Slider(input)
                : null;
    }

    void slideTo(double x) {
        Rect track = Geometry.clientRect(input);
        double min = Reflect.number(input.attribute("min", ""), 0);
        double max = Reflect.number(input.attribute("max", ""), 100);
        double offset = x - (track.x() + track.width() / 2);
        // A pointer aimed at the centre lands on a whole pixel.
        double share =
                0.5 + (Math.abs(offset) < 1 ? 0 : offset / Math.max(1, track.width() - Chromium.SLIDER_THUMB_PX));
        String before = input.value();
        input.setValue(Double.toString(min + (max - min) * Math.max(0, Math.min(1, share))));
        if (!input.value().equals(before)) {
            input.fire(new Event("input", Event.Flag.BUBBLES, Event.Flag.COMPOSED));
        }
    }

    void commit() {
        if (!input.value().equals(committed)) {
            committed = input.value();
            // Not announceChange: in Chromium this does not make it :user-valid.
            input.fire(new Event("change", Event.Flag.BUBBLES));
        }
    }
}
