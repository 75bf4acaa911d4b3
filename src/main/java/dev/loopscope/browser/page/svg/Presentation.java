package dev.loopscope.browser.page.svg;

import dev.loopscope.browser.page.css.cascade.Lengths;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.html.SvgElement;
import java.util.Set;
import java.util.regex.Pattern;

/** SVG's <a href="https://svgwg.org/svg2-draft/styling.html#PresentationAttributes">presentation attributes</a>, as declarations. */
public final class Presentation {
    private static final Set<String> LENGTHS =
            Set.of("font-size", "letter-spacing", "word-spacing", "stroke-width", "stroke-dashoffset");
    private static final Set<String> OTHERS = Set.copyOf(Names.words(
            "alignment-baseline color cursor display dominant-baseline fill fill-opacity fill-rule font-family font-style font-weight"
                    + " opacity overflow pointer-events stop-color stroke stroke-dasharray stroke-linecap stroke-linejoin stroke-miterlimit"
                    + " stroke-opacity text-anchor transform-origin visibility baseline-shift clip-path clip-rule direction filter"
                    + " flood-color flood-opacity marker-end marker-mid marker-start mask paint-order shape-rendering stop-opacity"
                    + " text-decoration vector-effect"));
    private static final Pattern PLAIN = Pattern.compile("[^;{}!\\\\]*+");
    private static final Pattern NUMBER = Pattern.compile(Lengths.NUMBER);

    private Presentation() {}

    public static boolean isStyle(Element element, String attribute) {
        return element instanceof SvgElement
                && (LENGTHS.contains(attribute) || OTHERS.contains(attribute) || isTransformOfBox(element, attribute));
    }

    /** Empty if it has none. */
    public static String declarationsOf(Element element) {
        StringBuilder text = new StringBuilder(defaultsOf(element));
        element.forEachAttributeName(name -> {
            String value = isStyle(element, name) ? element.attribute(name, "").strip() : "";
            if (isTransformOfBox(element, name)) {
                text.append("transform:").append(SvgStyles.transformOf(element)).append(';');
            } else if (!value.isEmpty() && PLAIN.matcher(value).matches()) {
                text.append(name)
                        .append(':')
                        .append(value)
                        .append(LENGTHS.contains(name) && NUMBER.matcher(value).matches() ? "px;" : ";");
            }
        });
        return text.toString();
    }

    /** Layout places an {@code svg}, and knows only of styles. */
    private static boolean isTransformOfBox(Element element, String attribute) {
        return attribute.equals("transform") && element.localName().equals("svg");
    }

    private static String defaultsOf(Element element) {
        return switch (element.localName()) {
            case "text" ->
                element.attribute("xml:space", "").equals("preserve")
                        ? "display: block; white-space: pre;"
                        : "display: block; white-space: nowrap;";
            case "foreignObject" -> "display: block;";
            default -> "";
        };
    }
}
