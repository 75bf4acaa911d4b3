package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.syntax.Parser;
import dev.loopscope.browser.page.css.syntax.Statement;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The browser's own styles, as far as the box model needs them. */
final class BrowserSheet {
    private static final String RULES = """
            html, body, div, p, h1, h2, h3, h4, h5, h6, ul, ol, dl, dt, dd, menu, pre, blockquote, figure, figcaption, hr,
            address, article, aside, footer, header, hgroup, main, nav, search, section, form, fieldset, legend, details,
            summary, dialog, center, option, optgroup, dir, xmp, listing { display: block }
            head, script, style, link, meta, title, template, base, noscript, datalist, rp, area, param, noframes, noembed { display: none }
            marquee { display: inline-block } marquee, nobr, option { white-space: nowrap }
            slot { display: contents }
            li { display: list-item }
            table { display: table; box-sizing: border-box; border-spacing: 2px; border-collapse: separate; text-indent: 0 }
            tbody { display: table-row-group } thead { display: table-header-group } tfoot { display: table-footer-group }
            tr { display: table-row } td, th { display: table-cell; padding: 1px }
            thead, tbody, tfoot { vertical-align: middle } tr, td, th { vertical-align: inherit }
            caption { display: table-caption } caption, center { text-align: -webkit-center }
            col { display: table-column } colgroup { display: table-column-group }
            body { margin: 8px }
            p, ul, ol, dl, menu, dir, pre, xmp, listing { margin: 1em 0 } blockquote, figure { margin: 1em 40px }
            dd { margin-inline-start: 40px } ul, ol, menu, dir { padding-inline-start: 40px }
            h1, h2, h3, h4, h5, h6, th, optgroup { font-weight: 700 } b, strong { font-weight: bolder }
            i, em, cite, var, dfn, address { font-style: italic }
            h1 { font-size: 2em; margin: 0.67em 0 } h2 { font-size: 1.5em; margin: 0.83em 0 }
            h3 { font-size: 1.17em; margin: 1em 0 } h4 { margin: 1.33em 0 }
            h5 { font-size: 0.83em; margin: 1.67em 0 } h6 { font-size: 0.67em; margin: 2.33em 0 }
            small, sub, sup { font-size: smaller } big { font-size: larger } sub { vertical-align: sub } sup { vertical-align: super }
            pre, xmp, listing, code, kbd, samp, tt { font-family: monospace } pre, xmp, listing { white-space: pre }
            hr { margin: 0.5em auto; border: 1px inset; overflow: hidden }
            fieldset { margin: 0 2px; padding: 0.35em 0.75em 0.625em; border: 2px groove threedface; min-width: min-content }
            legend { padding: 0 2px }
            dialog { position: absolute; left: 0; right: 0; width: fit-content; height: fit-content; margin: auto;
              border: solid; padding: 1em }
            button, input, select, textarea { display: inline-block; font: 13.3333px Arial; color: fieldtext; text-shadow: none;
              text-align: start;
              letter-spacing: normal; word-spacing: normal; text-transform: none; text-indent: 0 }
            button { padding: 1px 6px; border: 2px outset; box-sizing: border-box; background-color: buttonface;
              text-align: center }
            input { padding: 1px 2px; border: 2px inset; background-color: field }
            textarea { padding: 2px; border: 1px solid; overflow: auto; font-family: monospace; white-space: pre-wrap;
              overflow-wrap: break-word }
            select { border: 1px solid; box-sizing: border-box; white-space: pre }
            progress, meter { display: inline-block; box-sizing: border-box; vertical-align: -0.2em }
            img, canvas, video, embed, object { overflow: clip } iframe, input { overflow: clip !important }
            svg, symbol, image, marker, pattern, foreignObject { overflow: hidden }
            iframe { border: 2px inset } video { object-fit: contain }
            u, ins { text-decoration: underline } s, del, strike { text-decoration: line-through } ol { list-style-type: decimal }
            mark { background-color: yellow; color: black } hr { color: gray } dialog { background-color: canvas; color: canvastext }
            button, input, select, textarea, progress, meter { appearance: auto } button, select, label { cursor: default }
            input, textarea { cursor: text }
            input, select, textarea { border-color: light-dark(rgb(118, 118, 118), rgb(133, 133, 133)) }
            textarea { resize: both; background-color: field } select { background-color: buttonface }
            """;

    private static final Map<String, List<Ranked>> BY_TAG = byTag();
    static final Ranked HIDDEN = parse("display: none");

    /** These two declare nothing. They mark what has no box, whatever its {@code display}. */
    static final Ranked FOLDED = new Ranked(parse("").block(), Ranked.BROWSER, -1);

    static final Ranked BOXLESS = new Ranked(parse("").block(), Ranked.BROWSER, -2);

    /** These two declare nothing either. They mark the elements whose {@code text-align} depends on their parent's. */
    static final Ranked TABLE = new Ranked(parse("").block(), Ranked.BROWSER, -3);

    static final Ranked HEADER_CELL = new Ranked(parse("").block(), Ranked.BROWSER, -4);

    private static final Ranked SUMMARY = summary("closed");
    private static final Ranked OPEN_SUMMARY = summary("open");
    private static final Ranked NEVER_SHOWN = parse("display: none !important");
    private static final Ranked UNTIL_FOUND = parse("content-visibility: hidden");
    private static final Ranked LINK = parse("color: -webkit-link; cursor: pointer; text-decoration: underline");
    private static final Set<String> REPLACED = Set.of("img", "canvas", "video", "iframe", "svg");

    private static final int MOST_HINTS_KEPT = 1_024;

    /** Elements with the same hints get the same block, and so can share a style. */
    private final Map<String, Ranked> parsedHints = new HashMap<>(0);

    List<Ranked> blocksFor(Element element) {
        List<Ranked> layers = BY_TAG.getOrDefault(element.localName(), List.of());
        String hints = BoxHints.of(element);
        Ranked extra = byAttributes(element);
        Ranked place = byPlace(element);
        return extra == null && place == null && hints.isEmpty()
                ? layers
                : Stream.concat(
                                layers.stream(),
                                Stream.of(place, hints.isEmpty() ? null : blockOf(hints), extra)
                                        .filter(Objects::nonNull))
                        .toList();
    }

    Ranked blockOf(String hints) {
        if (parsedHints.size() == MOST_HINTS_KEPT) {
            parsedHints.clear();
        }
        return parsedHints.computeIfAbsent(hints, BrowserSheet::parse);
    }

    static boolean isReplaced(Element element) {
        return REPLACED.contains(element.localName());
    }

    private static @Nullable Ranked byPlace(Element element) {
        Element parent = element.parentElement();
        if (parent == null || !parent.is("details")) {
            return switch (element.localName()) {
                case "option", "optgroup" -> BOXLESS;
                case "table" -> TABLE;
                case "th" -> HEADER_CELL;
                default -> null;
            };
        }
        boolean open = parent.hasAttribute("open");
        if (isFirstSummary(element)) {
            return open ? OPEN_SUMMARY : SUMMARY;
        }
        return open ? null : FOLDED;
    }

    private static Ranked summary(String state) {
        return parse("display: list-item; list-style-position: inside; list-style-type: disclosure-" + state);
    }

    private static boolean isFirstSummary(Element element) {
        return element.is("summary")
                && Stream.iterate(element.previousElementSibling(), Objects::nonNull, Element::previousElementSibling)
                        .noneMatch(earlier -> earlier.is("summary"));
    }

    private static @Nullable Ranked byAttributes(Element element) {
        String type = element.is("input") ? element.attribute("type", "").toLowerCase(Locale.ROOT) : "";
        if (Styles.isUnslotted(element) || type.equals("hidden")) {
            return NEVER_SHOWN;
        }
        if (element.attribute("hidden", "").equalsIgnoreCase("until-found")) {
            return UNTIL_FOUND;
        }
        if ((element.isHtml() && element.hasAttribute("hidden"))
                || (!element.isIn(ElementState.POPOVER_OPEN)
                        && (element.is("dialog") ? !element.hasAttribute("open") : element.hasAttribute("popover")))) {
            return HIDDEN;
        }
        return element.is("a") && element.hasAttribute("href") ? LINK : null;
    }

    private static Map<String, List<Ranked>> byTag() {
        Map<String, List<Ranked>> byTag = new HashMap<>();
        for (Statement.Rule block : Parser.rules(RULES)) {
            Ranked values = parse(Objects.requireNonNull(block.body()));
            CssText.split(block.prelude(), ",").forEach(tag -> byTag.computeIfAbsent(tag, unused -> new ArrayList<>())
                    .add(values));
        }
        return Map.copyOf(byTag);
    }

    private static Ranked parse(String declarations) {
        return new Ranked(Longhands.of(Declarations.parse(declarations)), Ranked.BROWSER, 0);
    }
}
