package dev.loopscope.browser.page.scrolling;

import dev.loopscope.browser.page.animation.Easing;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.js.meter.Time;

/** A smooth scroll. As in Chromium, it takes a sixtieth of a second times the root of its distance, up to a limit. */
record Glide(Rect from, double toX, double toY, long startPs) {
    private static final double LONGEST_MS = 1_500;
    private static final Easing CURVE = new Easing.Curve("scroll", 0.4, 0, 0, 1);

    boolean isOver(long ps) {
        return elapsed(ps) >= 1;
    }

    double xAt(long ps) {
        return between(from.x(), toX, ps);
    }

    double yAt(long ps) {
        return between(from.y(), toY, ps);
    }

    private double between(double start, double end, long ps) {
        return isOver(ps) ? end : start + (end - start) * CURVE.apply(elapsed(ps), false);
    }

    private double elapsed(long ps) {
        double distance = Math.max(Math.abs(toX - from.x()), Math.abs(toY - from.y()));
        return (double) Math.max(0, ps - startPs) / Time.MS / Math.min(LONGEST_MS, Math.sqrt(distance) * 1000 / 60);
    }
}
