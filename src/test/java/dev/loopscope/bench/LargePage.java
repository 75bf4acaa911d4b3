package dev.loopscope.bench;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A seeded page of 7,000 elements and 300 KB of CSS. Its buttons switch the theme, select cards and reorder them. */
final class LargePage {
    static final List<String> BUTTONS = List.of("#theme", "#select", "#reverse");

    /** The ways in which large sheets are written. */
    enum Shape {
        /** A framework's: components with parts, variants and states, themed by custom properties. */
        COMPONENT,
        /** One declaration for each class, many classes on each element, and variables reset on every element. */
        UTILITY,
        /** A preprocessor's: long chains of ancestors that end in a common tag. */
        DESCENDANT;

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final int SHEET_CHARACTERS = 300_000;
    private static final int SECTIONS = 25;
    private static final int CARDS_IN_A_SECTION = 20;

    /** A page uses only some of its sheet. */
    private static final int KINDS_IN_USE = 60;

    private static final List<String> TAGS = List.of("a", "span", "li", "p", "h3", "button", "div", "input");

    private static final String BASE = """
            *, ::before, ::after { box-sizing: border-box }
            body { margin: 0; font: 1rem/1.5 system-ui, sans-serif; color: var(--ink); background-color: var(--paper) }
            :root { --ink: #212529; --paper: #fff; --gap: 8px }
            .dark { --ink: #dee2e6; --paper: #212529 }
            section { display: grid; grid-template-columns: repeat(4, 1fr); gap: var(--gap) }
            article.selected h3 { font-weight: 400 }
            """;

    private static final String SCRIPT = """
            const cards = [...document.querySelectorAll("article")];
            const on = (id, change) => document.getElementById(id).addEventListener("click", () => {
              change();
              const { color, fontWeight, paddingLeft } = getComputedStyle(document.querySelector("h3"));
              console.log(`${id}: ${getComputedStyle(document.body).color}; ${color}; ${fontWeight}; ${paddingLeft}`);
            });
            on("theme", () => document.documentElement.classList.toggle("dark"));
            on("select", () => cards.forEach((card, index) => card.classList.toggle("selected", index % 2 === 0)));
            on("reverse", () => document.querySelectorAll("section").forEach((it) => it.append(...[...it.children].reverse())));
            """;

    private static final String COMPONENT_RULES = """
            .kN { --kN-pad: Spx; position: relative; display: flex; flex-direction: column; padding: var(--kN-pad);
              color: var(--ink); background-color: var(--tone-T); border: 1px solid COLOR; border-radius: .375rem }
            .kN-head, .kN-foot { display: flex; align-items: center; gap: var(--gap); padding: .5rem Spx }
            .kN-title { margin: 0 0 Spx; padding-left: Spx; font-size: 1.25rem; line-height: 1.2 }
            .kN > .kN-body p:last-child { margin-bottom: 0 }
            .kN-list > li + li { border-top: 1px solid var(--tone-T) }
            .kN-list li:nth-child(odd) { background-color: rgba(0, 0, 0, .05) }
            .kN-action { padding: .375rem .75rem; transition: color .15s ease-in-out, box-shadow .15s ease-in-out }
            .kN-action:hover, .kN-action:focus-visible { color: COLOR; box-shadow: 0 0 0 .25rem var(--tone-T) }
            .kN-action:disabled, .kN [aria-disabled="true"] { pointer-events: none; opacity: .65 }
            .kN.selected:not(.plain) .kN-title { color: COLOR }
            .kN-title::after { content: ""; display: block; clear: both }
            .dark .kN { border-color: COLOR }
            @media (min-width: 768px) { .kN-body { padding: Spx 1rem } }
            @media (max-width: 575px) { .kN-foot { flex-direction: column } }
            """;

    private static final String UTILITY_RULES = """
            .p-N { padding: Spx } .mx-N { margin-left: Spx; margin-right: Spx } .gap-N { gap: Spx }
            .text-N { --text-opacity: 1; color: rgb(T S N / var(--text-opacity)) }
            .bg-N { background-color: var(--tone-T) } .rounded-N { border-radius: Spx }
            .shadow-N { --shadow: 0 1px Spx COLOR; box-shadow: var(--reset-1, 0 0 #0000), var(--shadow) }
            .hover\\:bg-N:hover { background-color: COLOR } .dark\\:text-N:is(.dark *) { color: COLOR }
            .group:hover .group-hover\\:text-N { color: COLOR } .peer:checked ~ .peer-checked\\:p-N { padding: Spx }
            .space-y-N > :not([hidden]) ~ :not([hidden]) { margin-top: Spx }
            :where(.divide-N > :not(:last-child)) { border-bottom: 1px solid COLOR }
            @media (min-width: 768px) { .md\\:p-N { padding: Spx } }
            """;

    private static final String DESCENDANT_RULES = """
            #app main .area-A .kN { margin: Spx; border: 1px solid COLOR }
            #app main section .kN .kN-head h3 { color: COLOR; padding-left: Spx }
            #app .area-A article.kN div ul li TAG { padding: 0 Spx; color: COLOR }
            body.page-N #app main section article div TAG { margin-bottom: Spx }
            .dark #app .kN .kN-body > TAG:first-child { background-color: COLOR }
            #app section .kN.selected .kN-foot TAG:not(.plain) { font-weight: 700 }
            .area-A .kN ul > li:hover TAG { text-decoration: underline }
            """;

    private final Shape shape;
    private final Random random = new Random(7);

    LargePage(Shape shape) {
        this.shape = shape;
    }

    String html() {
        String sections = joined(
                SECTIONS,
                area -> "<section class=area-" + area + ">" + joined(CARDS_IN_A_SECTION, this::card) + "</section>");
        String buttons = joined(BUTTONS.size(), index -> "<button id=%1$s>%1$s</button>"
                .formatted(BUTTONS.get(index).substring(1)));
        return "<!doctype html><style>%s</style><body class=page-1><div id=app><nav>%s</nav><main>%s</main></div><script>%s</script>"
                .formatted(sheet(), buttons, sections, SCRIPT);
    }

    private String sheet() {
        StringBuilder sheet = new StringBuilder(BASE)
                .append(":root {" + joined(100, tone -> "--tone-" + tone + ": " + color() + ";") + "}\n");
        if (shape == Shape.UTILITY) {
            sheet.append("*, ::before { border: 0 solid;" + joined(40, n -> "--reset-" + n + ": 0 0 #0000;") + "}\n");
        }
        String rules =
                switch (shape) {
                    case COMPONENT -> COMPONENT_RULES;
                    case UTILITY -> UTILITY_RULES;
                    case DESCENDANT -> DESCENDANT_RULES;
                };
        for (int kind = 0; sheet.length() < SHEET_CHARACTERS; kind++) {
            for (String line : rules.lines().toList()) {
                sheet.append(line.replace("COLOR", color())
                                .replace("TAG", TAGS.get(random.nextInt(TAGS.size())))
                                .replace("N", String.valueOf(kind))
                                .replace("S", String.valueOf(1 + random.nextInt(12)))
                                .replace("T", String.valueOf(random.nextInt(100)))
                                .replace("A", String.valueOf(random.nextInt(SECTIONS))))
                        .append('\n');
            }
        }
        return sheet.toString();
    }

    /** Fourteen elements. */
    private String card(int number) {
        String kind = "k" + random.nextInt(KINDS_IN_USE);
        return """
                <article class="%s"><div class="%s"><h3 class="%s">Order %d</h3><span>new</span></div>
                <div class="%s"><p>Ships in %d days from the nearest store.</p>
                <ul class="%s"><li><a href="#items">Items</a></li><li><span>Paid</span></li></ul></div>
                <div class="%s"><input type=checkbox><button class="%s">Open</button></div></article>
                """.formatted(
                        classes(kind, "group p- bg- rounded- shadow- space-y-"),
                        classes(kind + "-head", "gap- md:p- mx-"),
                        classes(kind + "-title", "text- dark:text- group-hover:text- p-"),
                        number,
                        classes(kind + "-body", "p- text- space-y-"),
                        1 + random.nextInt(9),
                        classes(kind + "-list", "divide- mx-"),
                        classes(kind + "-foot", "gap- p-"),
                        classes(kind + "-action", "p- bg- text- rounded- hover:bg- peer-checked:p-"));
    }

    private String classes(String component, String utilities) {
        List<String> names = List.of(utilities.split(" "));
        return shape != Shape.UTILITY
                ? component
                : names.stream()
                        .map(name -> name.endsWith("-") ? name + random.nextInt(8) : name)
                        .collect(Collectors.joining(" "));
    }

    private String color() {
        return "#%06x".formatted(random.nextInt(1 << 24));
    }

    private static String joined(int count, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
    }
}
