package dev.loopscope.browser.page.svg;

import dev.loopscope.browser.graphics.DomMatrix;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** SVGTransform. While it is in a list, a change to it is written to that list's attribute. */
@Touches(Touch.PAGE)
final class SvgTransform extends SvgList.Item {
    static final HostClass<SvgTransform> CLASS = HostClass.of("SVGTransform", SvgTransform.class, null, members -> {
        TransformStep.NAMES.forEach(name -> members.constant(
                "SVG_TRANSFORM_" + (name.equals("?") ? "UNKNOWN" : name.toUpperCase(Locale.ROOT)),
                TransformStep.NAMES.indexOf(name)));
        members.getter("type", transform -> TransformStep.NAMES.indexOf(transform.step.name()))
                .getter(
                        "matrix",
                        transform -> new SvgMatrix(
                                transform.step.matrix(), matrix -> transform.set("matrix", matrix.cells())))
                .getter(
                        "angle",
                        transform -> Names.hasWord("rotate skewX skewY", transform.step.name())
                                ? transform.step.values().get(0)
                                : 0)
                .action("setMatrix", 0, (transform, call) -> transform.set("matrix", cellsOf(call)))
                .with(setter("setTranslate", "translate", 2))
                .with(setter("setScale", "scale", 2))
                .with(setter("setRotate", "rotate", 3))
                .with(setter("setSkewX", "skewX", 1))
                .with(setter("setSkewY", "skewY", 1));
    });

    static final HostClass<SvgList> LIST =
            HostClass.of("SVGTransformList", SvgList.class, null, members -> members.with(SvgList.members(CLASS))
                    .method("createSVGTransformFromMatrix", 0, (list, call) -> fromMatrix(call))
                    .method(
                            "consolidate",
                            0,
                            (list, call) -> list.length() == 0 ? null : list.initialize(product(list))));

    private TransformStep step;

    SvgTransform(TransformStep step) {
        this.step = step;
    }

    static SvgList listOf(Element element, String attribute) {
        return new SvgList(LIST, element, attribute, text -> TransformStep.parse(text).stream()
                .map(SvgTransform::new)
                .toList());
    }

    static SvgTransform fromMatrix(Call call) {
        return new SvgTransform(TransformStep.of("matrix", cellsOf(call)));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    String text() {
        return step.toString();
    }

    @Override
    SvgTransform copy() {
        return new SvgTransform(step);
    }

    private static SvgTransform product(SvgList list) {
        List<TransformStep> steps =
                list.items().stream().map(item -> ((SvgTransform) item).step).toList();
        return new SvgTransform(
                TransformStep.of("matrix", TransformStep.product(steps).cells()));
    }

    private static double[] cellsOf(Call call) {
        return DomMatrix.fromInit(call, call.arg(0), false).flat().cells();
    }

    private static Consumer<Members<SvgTransform>> setter(String method, String name, int count) {
        return members -> members.action(
                method,
                count,
                (transform, call) -> transform.set(
                        name,
                        IntStream.range(0, count)
                                .mapToDouble(i -> call.finite(call.arg(i)))
                                .toArray()));
    }

    private void set(String name, double... values) {
        step = TransformStep.of(name, values);
        changed.run();
    }
}
