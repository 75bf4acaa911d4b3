package dev.loopscope.browser.page.css;

import dev.loopscope.browser.graphics.Bounds;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Escapes;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.css.values.Repeats;
import dev.loopscope.browser.page.dom.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** What a few properties ask of a value and do to it, beyond what a grammar can say. */
final class SpecifiedForms {
    private SpecifiedForms() {}

    /** False for a value that fits the property's grammar, and is still bad. */
    static boolean isSound(String name, String text) {
        return switch (name) {
            case "transition-property" ->
                text.equals("none") || !CssText.split(text, ",").contains("none");
            case "will-change" ->
                text.equals("auto")
                        || CssText.split(text, ",").stream().noneMatch(word -> Names.hasWord("auto none all", word));
            case "container-name" -> text.equals("none") || !Names.hasWord(text, "none");
            case "grid-template-areas" -> text.equals("none") || areRectangles(cellsOf(text));
            case "grid-row-start", "grid-row-end", "grid-column-start", "grid-column-end" -> !text.equals("span");
            default -> true;
        };
    }

    /** Leaves out the words that say nothing, and adds those that Chromium always writes. */
    static String of(String name, String text) {
        return switch (name) {
            case "display" -> display(text);
            case "aspect-ratio" -> text.equals("auto") || text.contains("/") ? text : text + " / 1";
            case "background-size", "mask-size" -> ComputedForms.eachOf(text, ",", SpecifiedForms::imageSize);
            case "counter-reset", "counter-set" -> withCounts(text, "0");
            case "counter-increment" -> withCounts(text, "1");
            case "grid-template-areas" ->
                text.equals("none")
                        ? text
                        : cellsOf(text).stream()
                                .map(row -> Escapes.string(String.join(" ", row)))
                                .collect(Collectors.joining(" "));
            default -> text.indexOf(' ') < 0 ? text : ofSeveralWords(name, text);
        };
    }

    private static String ofSeveralWords(String name, String text) {
        return switch (name) {
            case "stroke-dasharray" -> String.join(", ", CssText.split(text, ", "));
            case "grid-auto-flow" -> text.replace("row dense", "dense");
            case "translate" -> text.replaceFirst("( 0px){1,2}$", "");
            case "scale" -> text.replaceFirst("^(\\S+ \\S+) 1$", "$1").replaceFirst("^(\\S+) \\1$", "$1");
            case "rotate" ->
                text.replaceFirst("^(z|0 0 1) ", "")
                        .replaceFirst("^1 0 0 ", "x ")
                        .replaceFirst("^0 1 0 ", "y ");
            case "scroll-snap-type" -> text.replace(" proximity", "");
            case "scroll-snap-align" -> Repeats.shortest(Names.words(text));
            case "background-repeat", "mask-repeat" -> ComputedForms.eachOf(text, ",", SpecifiedForms::repeat);
            case "clip-path" -> text.replace(") border-box", ")");
            case "color-scheme" -> text.replaceFirst("^only (.*)", "$1 only");
            case "font-style" -> text.replace("oblique 0deg", "normal");
            case "font-feature-settings" ->
                text.replaceAll(" (on|1)(?=,|$)", "").replace(" off", " 0");
            case "paint-order" ->
                text.replaceFirst("^(\\S+ \\S+) \\S+$", "$1")
                        .replaceFirst("^(stroke|markers) fill$|^(fill) stroke$", "$1$2");
            case "transition-timing-function", "animation-timing-function" -> text.replaceAll(", (jump-)?end\\)", ")");
            default -> name.startsWith("align-") || name.startsWith("justify-") ? text.replace("first ", "") : text;
        };
    }

    private static String display(String text) {
        return switch (text) {
            case "flow", "block flow" -> "block";
            case "inline flow" -> "inline";
            case "inline flow-root" -> "inline-block";
            case "inline flex", "inline grid", "inline table" -> text.replace(' ', '-');
            case "-webkit-flex", "-webkit-inline-flex" -> text.substring("-webkit-".length());
            default -> text.replace("block ", "").replace("flow ", "");
        };
    }

    private static String imageSize(String size) {
        return CssText.split(size, " ").size() == 1 && Cursor.over(size).next().kind() != Kind.IDENT
                ? size + " auto"
                : size.replace("auto auto", "auto");
    }

    private static String repeat(String axes) {
        return switch (axes) {
            case "repeat no-repeat" -> "repeat-x";
            case "no-repeat repeat" -> "repeat-y";
            default -> Repeats.shortest(Names.words(axes));
        };
    }

    private static String withCounts(String counters, String usual) {
        StringJoiner text = new StringJoiner(" ");
        for (Cursor in = Cursor.over(counters); !in.atEnd(); ) {
            ComponentValue word = in.next();
            boolean lacksCount = word.kind() == Kind.IDENT
                    && !word.is("none")
                    && (in.atEnd() || in.peek().kind() == Kind.IDENT);
            text.add(lacksCount ? word.text() + " " + usual : word.text());
        }
        return text.toString();
    }

    /** By row. A run of dots is one empty cell. */
    private static List<List<String>> cellsOf(String areas) {
        return ComponentValue.parse(areas).stream()
                .map(row -> Names.words(row.value().replaceAll("\\.+", " . ")))
                .toList();
    }

    private static boolean areRectangles(List<List<String>> rows) {
        Map<String, Bounds> extents = new HashMap<>();
        Map<String, Integer> counts = new HashMap<>();
        for (int y = 0; y < rows.size(); y++) {
            List<String> row = rows.get(y);
            if (row.isEmpty() || row.size() != rows.get(0).size()) {
                return false;
            }
            for (int x = 0; x < row.size(); x++) {
                extents.merge(row.get(x), Bounds.of(x, y, 1, 1), Bounds::union);
                counts.merge(row.get(x), 1, Integer::sum);
            }
        }
        extents.remove(".");
        return extents.entrySet().stream()
                .allMatch(area ->
                        area.getValue().width() * area.getValue().height() == counts.getOrDefault(area.getKey(), 0));
    }
}
