package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.graphics.DomMatrix;
import dev.loopscope.browser.graphics.Outline;
import dev.loopscope.browser.page.css.FontShorthand;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.css.values.Units;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.idl.Dictionary;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The <a href="https://html.spec.whatwg.org/#2dcontext">2D context</a> of either kind of canvas, and its state.
 * {@link Drawing}, {@link PathMethods}, {@link PixelAccess} and {@link Paints} have its other members.
 */
@Touches(Touch.PAGE)
final class Context2d extends HostObject {
    static final HostClass<Context2d> CLASS =
            HostClass.of("CanvasRenderingContext2D", Context2d.class, null, members -> members.with(Context2d::declare)
                    .action("drawFocusIfNeeded", 1, (context, call) -> Drawing.focusRing(context)));
    static final HostClass<Context2d> OFFSCREEN_CLASS =
            HostClass.of("OffscreenCanvasRenderingContext2D", Context2d.class, null, Context2d::declare);

    private static final int MOST_FONTS_KEPT = 64;

    /** A chart sets the same few fonts for each of its labels. */
    private final Map<String, FontShorthand> fonts = new HashMap<>(0);

    private final Canvas canvas;
    private final Map<String, Object> attributes = new LinkedHashMap<>();
    private final Deque<DrawingState> saved = new ArrayDeque<>();
    private DrawingState state = new DrawingState();
    private Outline path = new Outline();

    Context2d(Canvas canvas, Call call) {
        this.canvas = canvas;
        JsValue given = call.arg(1).isObject() ? call.arg(1) : JsValue.UNDEFINED;
        Dictionary options = new Dictionary(call, given, "CanvasContextCreationAttributesModule");
        boolean alpha = given.get("alpha").isUndefined() || options.flag("alpha");
        attributes.put("alpha", alpha);
        attributes.put("colorSpace", options.text("colorSpace", "srgb"));
        attributes.put("colorType", options.text("colorType", "unorm8"));
        attributes.put("desynchronized", options.flag("desynchronized"));
        attributes.put("toneMapping", Map.of("mode", "standard"));
        attributes.put("willReadFrequently", options.flag("willReadFrequently"));
        if (!alpha) {
            canvas.surface().makeOpaque();
        }
    }

    @Override
    public HostClass<?> hostClass() {
        return canvas instanceof OffscreenCanvas ? OFFSCREEN_CLASS : CLASS;
    }

    DrawingState state() {
        return state;
    }

    Surface surface() {
        return canvas.surface();
    }

    /** The current path, in the canvas's own coordinates, ready for more points. */
    Outline path() {
        path.setPen(state.transform);
        return path;
    }

    String colourSpace() {
        return String.valueOf(attributes.get("colorSpace"));
    }

    void reset() {
        saved.clear();
        state = new DrawingState();
        path = new Outline();
    }

    /** Null if the text is no colour. */
    @Nullable
    CanvasColour colour(String text) {
        Realm.current().meter().charge(Cost.CANVAS_STATE);
        return CanvasColour.parse(text, () -> {
            Style style = styleOf(element());
            return style == null ? "black" : style.computed("color");
        });
    }

    private static void declare(Members<Context2d> members) {
        for (Setting setting : Setting.values()) {
            members.property(setting.property, context -> context.state.get(setting), (context, value) -> {
                Object read = setting.read.apply(value);
                context.state.set(setting, read);
            });
        }
        members.getter("canvas", context -> context.canvas)
                .query("getContextAttributes", 0, (context, call) -> context.attributes)
                .query("isContextLost", 0, (context, call) -> false)
                .action("save", 0, Context2d::save)
                .action("restore", 0, Context2d::restore)
                .action(
                        "reset",
                        0,
                        (context, call) -> context.canvas.resize(
                                context.surface().width(), context.surface().height()))
                .action("beginPath", 0, (context, call) -> context.path = new Outline())
                .property("font", context -> context.state.font().text(), Context2d::setFont)
                .action("setLineDash", 1, Context2d::setDashes)
                .query("getLineDash", 0, (context, call) -> context.state.dashes)
                .with(Context2d::declareTransforms)
                .with(Paints::declare)
                .with(Drawing::declare)
                .with(PixelAccess::declare);
        PathMethods.declare(members, Context2d::path);
    }

    private static void declareTransforms(Members<Context2d> members) {
        members.with(transforming("translate", 2, v -> Affine.translation(Setting.single(v[0]), Setting.single(v[1]))))
                .with(transforming("scale", 2, v -> Affine.scaling(Setting.single(v[0]), Setting.single(v[1]))))
                .with(transforming("rotate", 1, v -> Affine.rotation(v[0])))
                .with(transforming("transform", 6, Context2d::singles))
                .action("setTransform", 0, Context2d::setTransform)
                .action("resetTransform", 0, (context, call) -> context.state.transform = Affine.IDENTITY)
                .query("getTransform", 0, (context, call) -> DomMatrix.of(context.state.transform));
    }

    private static Consumer<Members<Context2d>> transforming(String name, int count, Function<double[], Affine> step) {
        return members -> members.action(name, count, (context, call) -> {
            double[] values = PathMethods.finite(call, 0, count);
            if (values != null) {
                context.state.transform = context.state.transform.times(step.apply(values));
            }
        });
    }

    private static Affine singles(double[] cells) {
        return Affine.of(Arrays.stream(cells).map(Setting::single).toArray());
    }

    private void setTransform(Call call) {
        double[] cells = call.count() >= 6
                ? PathMethods.finite(call, 0, 6)
                : DomMatrix.fromInit(call, call.arg(0), false).flat().cells();
        if (cells != null && Arrays.stream(cells).allMatch(Double::isFinite)) {
            state.transform = singles(cells);
        }
    }

    private void save(Call call) {
        call.realm().meter().charge(Cost.CANVAS_STATE);
        if (saved.size() < Chromium.MOST_SAVED_STATES) {
            saved.push(new DrawingState(state));
        }
    }

    private void restore(Call call) {
        state = saved.isEmpty() ? state : saved.pop();
    }

    private void setDashes(Call call) {
        List<Double> dashes =
                call.sequence(call.arg(0)).stream().map(JsValue::toNumber).toList();
        if (dashes.stream().allMatch(dash -> dash >= 0 && Double.isFinite(dash))) {
            state.dashes = dashes.size() % 2 == 0
                    ? dashes
                    : Stream.concat(dashes.stream(), dashes.stream()).toList();
        }
    }

    private void setFont(JsValue value) {
        Realm.current().meter().charge(Cost.CANVAS_STATE);
        String text = value.toText();
        FontShorthand given = fonts.get(text);
        if (given == null) {
            given = FontShorthand.parse(text);
            if (given != null && fonts.size() < MOST_FONTS_KEPT) {
                fonts.put(text, given);
            }
        }
        if (given != null) {
            state.font = CanvasFont.of(given, this::units);
        }
    }

    /** A canvas that is not in the page has text of 10 pixels, and an offscreen one has no page to measure by at all. */
    private Units units() {
        Style style = styleOf(element());
        if (style != null) {
            return style.units();
        }
        if (!(canvas instanceof CanvasElement element)) {
            return new Units(0, 0, 0, 0, 0, 0, 0, 0, 0).withFont(10, 10);
        }
        // DEPARTURE: until the root has had a style, Chromium takes the canvas's own size for a rem.
        Element root = element.document().documentElement();
        Style ofRoot = root == null ? null : Box.styleOf(root);
        return Units.of(element.scope().viewport()).withFont(10, ofRoot == null ? 10 : ofRoot.fontSize());
    }

    /** Null unless the canvas is in the page. */
    private @Nullable Element element() {
        return canvas instanceof CanvasElement element && element.isConnected() ? element : null;
    }

    private static @Nullable Style styleOf(@Nullable Element element) {
        if (element == null) {
            return null;
        }
        PageView view = PageView.of(element.scope());
        view.force("a canvas's font or colour", false);
        return view.styleOf(element);
    }
}
