package dev.loopscope.browser.page.svg;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.measuring.Measurements;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.DomException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;

/** SVGLength: an attribute as a number with a unit. */
@Touches(Touch.PAGE)
final class SvgLength extends HostObject {
    static final HostClass<SvgLength> CLASS = HostClass.of("SVGLength", SvgLength.class, null, members -> {
        List<String> types = Names.words("UNKNOWN NUMBER PERCENTAGE EMS EXS PX CM MM IN PT PC");
        types.forEach(type -> members.constant("SVG_LENGTHTYPE_" + type, types.indexOf(type)));
        members.getter("unitType", length -> Math.max(0, Units.NAMES.indexOf(length.unit())))
                .property(
                        "value",
                        length -> (float) length.pixels(length.text()),
                        (length, value) -> length.set(value.toNumber(), ""))
                .property(
                        "valueInSpecifiedUnits",
                        length -> (float) length.number(),
                        (length, value) -> length.set(value.toNumber(), length.unit()))
                .property(
                        "valueAsString",
                        SvgLength::text,
                        (length, value) -> length.element.setAttribute(length.name, value.toText()))
                .action("newValueSpecifiedUnits", 2, (length, call) -> length.set(call.number(1), unitIn(call)))
                .action(
                        "convertToSpecifiedUnits",
                        1,
                        (length, call) -> length.set(
                                length.pixels(length.text()) / length.pixels("1" + unitIn(call)), unitIn(call)));
    });

    private final Element element;
    private final String name;

    SvgLength(Element element, String name) {
        this.element = element;
        this.name = name;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static String unitIn(Call call) {
        int type = call.arg(0).toInt32();
        if (type < 1 || type >= Units.NAMES.size()) {
            throw DomException.of(
                    "NotSupportedError",
                    call.failure("Cannot set value with unknown or invalid units (" + type + ")."));
        }
        return Units.NAMES.get(type);
    }

    private MatchResult parts() {
        Matcher given = Units.LENGTH.matcher(element.attribute(name, Units.defaultOf(element, name)));
        return given.matches()
                ? given.toMatchResult()
                : Units.LENGTH.matcher("0").results().findFirst().orElseThrow();
    }

    private double number() {
        return Double.parseDouble(parts().group(1));
    }

    private String unit() {
        return parts().group(2);
    }

    private String text() {
        return SvgValues.format(number()) + unit();
    }

    private double pixels(String text) {
        if (text.endsWith("%") || text.endsWith("em") || text.endsWith("ex")) {
            Measurements.laidOut(element, "SVGLength.value");
        }
        return Units.pixels(element, name, text);
    }

    private void set(double number, String unit) {
        element.setAttribute(name, SvgValues.format(number) + unit);
    }
}
