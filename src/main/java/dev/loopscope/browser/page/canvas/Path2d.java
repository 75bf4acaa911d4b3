package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.graphics.DomMatrix;
import dev.loopscope.browser.graphics.Outline;
import dev.loopscope.browser.graphics.PathData;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;

/** <a href="https://html.spec.whatwg.org/#path2d-objects">Path2D</a>. */
@Touches(Touch.NOTHING)
final class Path2d extends HostObject {
    static final HostClass<Path2d> CLASS = HostClass.of("Path2D", Path2d.class, null, members -> {
        members.constructor(0, Path2d::construct).action("addPath", 1, (path, call) -> {
            Path2d other = call.peer(0, Path2d.CLASS);
            path.add(call, other, DomMatrix.fromInit(call, call.arg(1), false).flat());
        });
        PathMethods.declare(members, Path2d::outline);
    });

    private static final int MOST_SEGMENTS = 4_000_000;

    private final Outline outline;

    private Path2d(Outline outline) {
        this.outline = outline;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    Outline outline() {
        return outline;
    }

    private static Path2d construct(Call call) {
        Path2d other = call.arg(0).peer(Path2d.class);
        String data = other == null ? call.text(0, "") : "";
        call.realm().meter().charge(Cost.MARKUP_CHARACTER, data.length());
        Path2d path = new Path2d(PathData.parse(data));
        if (other != null) {
            path.add(call, other, Affine.IDENTITY);
        }
        return path;
    }

    private void add(Call call, Path2d other, Affine transform) {
        if (other.outline.segments() > MOST_SEGMENTS - outline.segments()) {
            throw JsError.rangeError("Loopscope joins at most 4,000,000 segments in one Path2D.");
        }
        call.realm().meter().charge(Cost.ELEMENT_COPIED, other.outline.segments());
        outline.append(other.outline, transform);
    }
}
