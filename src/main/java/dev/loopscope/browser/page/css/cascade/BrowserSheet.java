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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The browser's own styles, as far as the box model needs them. Controls have the sizes that Chromium gives them. */
final class BrowserSheet {
    private static final String RULES = """
            html, body, div, p, h1, h2, h3, h4, h5, h6, ul, ol, dl, dt, dd, menu, pre, blockquote, figure, figcaption, hr,
            address, article, aside, footer, header, hgroup, main, nav, search, section, form, fieldset, legend, details,
            summary, dialog, center { display: block }
            head, script, style, link, meta, title, template, base, noscript, datalist, option, optgroup { display: none }
            slot { display: contents }
            li { display: list-item }
            table { display: table } tbody { display: table-row-group } thead { display: table-header-group }
            tfoot { display: table-footer-group } tr { display: table-row } td, th { display: table-cell; padding: 1px }
            body { margin: 8px }
            p, ul, ol, dl, menu, pre, blockquote, figure { margin: 1em 0 }
            ul, ol, menu { padding-left: 40px }
            h1, h2, h3, h4, h5, h6, b, strong, th { font-weight: 700 }
            i, em { font-style: italic }
            h1 { font-size: 2em; margin: 0.67em 0 } h2 { font-size: 1.5em; margin: 0.83em 0 }
            h3 { font-size: 1.17em; margin: 1em 0 } h4 { margin: 1.33em 0 }
            pre, code { font-family: monospace; font-size: 13px } pre { white-space: pre }
            hr { margin: 0.5em auto; border: 1px inset }
            button, input, select, textarea, progress, meter { display: inline-block; font-size: 13.3333px; color: black }
            button { padding: 1px 6px; border: 2px outset; box-sizing: border-box; background-color: rgb(239, 239, 239) }
            input { width: 169px; height: 15px; padding: 1px 2px; border: 2px inset; background-color: white }
            textarea { width: 176px; height: 30px; padding: 2px; border: 1px solid; overflow: auto }
            select { width: 30px; height: 19px; border: 1px solid; box-sizing: border-box }
            progress { width: 160px; height: 16px }
            canvas, video, iframe, svg { width: 300px; height: 150px }
            """;

    private static final Map<String, List<Ranked>> BY_TAG = byTag();
    static final Ranked HIDDEN = parse("display: none");
    private static final Ranked FOLDED = parse("display: none !important");
    private static final Ranked TICK_BOX = parse("width: 13px; height: 13px; padding: 0; border: none; margin: 3px");
    private static final Set<String> REPLACED = Set.of("img", "canvas", "video", "iframe", "svg");

    private BrowserSheet() {}

    static List<Ranked> blocksFor(Element element) {
        List<Ranked> layers = BY_TAG.getOrDefault(element.localName(), List.of());
        Ranked extra = byAttributes(element);
        return extra == null
                ? layers
                : Stream.concat(layers.stream(), Stream.of(extra)).toList();
    }

    static boolean isReplaced(Element element) {
        return REPLACED.contains(element.localName());
    }

    private static @Nullable Ranked byAttributes(Element element) {
        String type = element.is("input") ? element.attribute("type", "").toLowerCase(Locale.ROOT) : "";
        Element parent = element.parentElement();
        if (parent != null && parent.is("details") && !parent.hasAttribute("open") && !element.is("summary")) {
            return FOLDED;
        }
        if (element.hasAttribute("hidden")
                || type.equals("hidden")
                || (!element.isIn(ElementState.POPOVER_OPEN)
                        && (element.is("dialog") ? !element.hasAttribute("open") : element.hasAttribute("popover")))) {
            return HIDDEN;
        }
        if (isReplaced(element)) {
            return parse(Stream.of("width", "height")
                    .filter(side -> element.attribute(side, "").matches("\\d{1,7}"))
                    .map(side -> side + ":" + element.attribute(side) + "px")
                    .collect(Collectors.joining(";")));
        }
        return type.equals("checkbox") || type.equals("radio") ? TICK_BOX : null;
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
