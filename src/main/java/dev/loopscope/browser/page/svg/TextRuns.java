package dev.loopscope.browser.page.svg;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.graphics.Bounds;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.text.Font;
import dev.loopscope.browser.page.layout.text.GlyphOutlines;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Unsupported;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * <a href="https://svgwg.org/svg2-draft/text.html#TextLayoutAlgorithm">Lays out</a> a {@code text} element, and answers
 * for it or for one span in it. Each {@code x} or {@code y} starts a chunk, which is aligned on its anchor.
 *
 * <p>DEPARTURE: Chromium measures text at the size that it has on the screen, so its metrics are rounded there. The runs are
 * in those pixels, and answers are scaled back.
 */
final class TextRuns {
    /** The characters of one text node. Its place is that of the start of its baseline. */
    private static final class Run {
        final Element element;
        final Font font;
        final double spacing;
        final double wordSpacing;
        String text;
        double x;
        double y;

        Run(Element element, Style style, String text, double scale) {
            this.element = element;
            this.font = Font.of(style, scale);
            this.text = text;
            double given = style.pixels("letter-spacing", 0);
            this.spacing = Double.isNaN(given) ? 0 : given * scale;
            this.wordSpacing = style.get("word-spacing").equals("0px")
                    ? 0
                    : style.pixels("word-spacing", style.fontSize()) * scale;
        }

        double width() {
            return IntStream.range(0, text.length()).mapToDouble(this::advance).reduce(0, Double::sum);
        }

        double advance(int index) {
            return font.advance(text, index) + spacing + (text.charAt(index) == ' ' ? wordSpacing : 0);
        }
    }

    private static final Pattern SPACE = Pattern.compile("[ \\t\\r\\n]++");

    private static final Pattern WORD_START = Pattern.compile("(?<![\\p{L}\\d'’_])\\p{L}");

    private final List<Run> runs = new ArrayList<>();
    private double scale = 1;
    private double x;
    private double y;

    private TextRuns() {}

    static TextRuns of(Element asked) {
        Element top = asked;
        while (top != null && !top.localName().equals("text")) {
            top = Coordinates.parentOf(top);
        }
        TextRuns laidOut = new TextRuns();
        if (top != null && Boxes.isLaidOut(top)) {
            laidOut.scale = Coordinates.magnification(top);
            laidOut.collect(top);
            laidOut.place(top);
            laidOut.runs.removeIf(run -> !asked.contains(run.element));
        }
        return laidOut;
    }

    int count() {
        return runs.stream().mapToInt(run -> run.text.length()).sum();
    }

    double length(long from, long count) {
        double length = 0;
        long index = 0;
        for (Run run : runs) {
            for (int i = 0; i < run.text.length(); i++, index++) {
                length += index >= from && index - from < count ? run.advance(i) : 0;
            }
        }
        // Chromium measures in 64ths of a pixel.
        return Math.ceil(length * 64) / 64 / scale;
    }

    /** DEPARTURE: Chromium takes in the parts of glyphs that reach out of their cells. */
    Bounds bounds() {
        Bounds box = Bounds.NONE;
        for (Run run : runs) {
            Bounds cells = Bounds.of(0, -run.font.ascent(), run.width(), run.font.height());
            box = box.union(Affine.translation(run.x, run.y)
                    .map(cells.union(GlyphOutlines.around(run.font, run.text, run.spacing))));
        }
        return Affine.scaling(1 / scale, 1 / scale).map(box);
    }

    private void collect(Element top) {
        boolean afterSpace = true;
        for (Node node = top.firstChild(); node != null; ) {
            top.meter().chargeWork(Cost.DOM_VISIT);
            Element parent = Objects.requireNonNull(node.parentElement());
            Style style = Box.styleOf(parent);
            if (node instanceof Text own && style != null) {
                top.meter().charge(Cost.CHARACTER, own.data().length());
                boolean collapses = style.get("white-space-collapse").equals("collapse");
                String text = inItsCase(
                        collapses
                                ? SPACE.matcher(own.data()).replaceAll(" ")
                                : own.data().replaceAll("\\s", " "),
                        style);
                text = collapses && afterSpace && text.startsWith(" ") ? text.substring(1) : text;
                if (!text.isEmpty()) {
                    runs.add(new Run(parent, style, text, scale));
                    afterSpace = collapses && text.endsWith(" ");
                }
            }
            node = node instanceof Element span && isSpan(span) ? node.following(top) : node.followingSubtree(top);
        }
        if (afterSpace && !runs.isEmpty()) {
            Run last = runs.get(runs.size() - 1);
            last.text = last.text.substring(0, last.text.length() - 1);
            runs.removeIf(run -> run.text.isEmpty());
        }
    }

    private static String inItsCase(String text, Style style) {
        return switch (style.get("text-transform")) {
            case "uppercase" -> text.toUpperCase(Locale.ROOT);
            case "lowercase" -> text.toLowerCase(Locale.ROOT);
            case "capitalize" ->
                WORD_START.matcher(text).replaceAll(letter -> letter.group().toUpperCase(Locale.ROOT));
            default -> text;
        };
    }

    private static boolean isSpan(Element element) {
        return Names.hasWord("tspan textPath a", element.localName()) && !Boxes.isHidden(element);
    }

    private void place(Element top) {
        Set<Element> begun = new HashSet<>();
        List<Run> chunk = new ArrayList<>();
        for (Run run : runs) {
            // An element places its first character, and the innermost one wins.
            List<Element> starting = new ArrayList<>(1);
            for (Element above = run.element;
                    above != null && top.contains(above) && begun.add(above);
                    above = above.parentElement()) {
                starting.add(above);
                reportWhatIsIgnored(above);
            }
            if (starting.stream().anyMatch(each -> each.hasAttribute("x") || each.hasAttribute("y"))) {
                align(chunk);
            }
            run.x = first(starting, "x", x) + first(starting, "dx", 0);
            y = first(starting, "y", y) + first(starting, "dy", 0);
            run.y = y + baselineShift(run);
            x = run.x + run.width();
            chunk.add(run);
        }
        align(chunk);
    }

    private void align(List<Run> chunk) {
        if (!chunk.isEmpty()) {
            String anchor = Units.property(chunk.get(0).element, "text-anchor");
            boolean backwards =
                    Units.property(chunk.get(0).element, "direction").equals("rtl");
            double shift =
                    (x - chunk.get(0).x) * (anchor.equals("middle") ? 0.5 : anchor.equals("end") != backwards ? 1 : 0);
            chunk.forEach(run -> run.x -= shift);
            chunk.clear();
        }
    }

    private double first(List<Element> elements, String name, double otherwise) {
        return elements.stream()
                .flatMapToDouble(element -> listed(element, name).stream()
                        .limit(1)
                        .mapToDouble(text -> Units.pixels(element, name, text) * scale))
                .filter(Double::isFinite)
                .findFirst()
                .orElse(otherwise);
    }

    private static List<String> listed(Element element, String name) {
        return Names.words(element.attribute(name, "").replace(',', ' '));
    }

    private static double baselineShift(Run run) {
        String own = Units.property(run.element, "alignment-baseline");
        return switch (Names.hasWord("auto baseline", own) ? Units.property(run.element, "dominant-baseline") : own) {
            case "central" -> (run.font.ascent() - run.font.descent()) / 2;
            case "middle" -> run.font.xHeight() / 2;
            case "hanging" -> run.font.ascent() * 0.8;
            case "mathematical" -> run.font.ascent() / 2;
            case "text-before-edge", "before-edge", "text-top" -> run.font.ascent();
            case "text-after-edge", "after-edge", "text-bottom", "ideographic" -> -run.font.descent();
            default -> 0;
        };
    }

    private static void reportWhatIsIgnored(Element element) {
        if (Names.hasWord("tb tb-rl vertical-rl vertical-lr", element.attribute("writing-mode", "lr"))
                || Units.property(element, "writing-mode").startsWith("vertical")
                || !Names.hasWord("0px 0 0% baseline", Units.property(element, "baseline-shift"))) {
            Unsupported.note(element.scope(), "measuring SVG text with a writing-mode or a baseline-shift");
        }
        if (element.localName().equals("textPath")
                || element.hasAttribute("rotate")
                || element.hasAttribute("textLength")
                || Stream.of("x", "y", "dx", "dy")
                        .anyMatch(name -> listed(element, name).size() > 1)) {
            Unsupported.note(element.scope(), "measuring SVG text that follows a path or places each character");
        }
    }
}
