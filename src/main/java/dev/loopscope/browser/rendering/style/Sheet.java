package dev.loopscope.browser.rendering.style;

import dev.loopscope.browser.dom.selectors.Selector;
import dev.loopscope.browser.dom.selectors.SelectorList;
import dev.loopscope.browser.dom.style.CssText;
import dev.loopscope.browser.dom.style.Declarations;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rules of one style sheet, filed by the id, class or tag that their subject must have. */
final class Sheet {
    /** How far a change to one element can alter which rules match. */
    enum Reach {
        NONE,
        SELF,
        DESCENDANTS,
        SIBLINGS,
        EVERYTHING
    }

    record Rule(Selector selector, int order, Longhands values) {}

    /** Stands for a change of an element's children, and of its state, among the names that selectors use. */
    static final String CHILDREN = ":children";

    static final String STATE = ":state";

    private static final int DEEPEST_NESTING = 16;
    private static final int LONGEST_NESTED = 2_000;
    private static final Pattern SIDEWAYS = Pattern.compile("[+~](?!=|\\s*+\\d)");
    private static final Pattern WORD = Pattern.compile("(::|[#.:\\[])?((?:[\\w-]|[^\\x00-\\x7f]|\\\\.)++)");
    private static final Pattern STRUCTURAL = Pattern.compile("(nth|first|last|only)-.*|empty|has");

    final String text;
    final Set<String> keyframes = new HashSet<>();
    private final Map<String, List<Rule>> byKey = new HashMap<>();
    private final Map<String, Reach> reachByWord = new HashMap<>();
    private int rules;
    boolean hasStartingStyle;

    Sheet(String text) {
        this.text = text;
        add(text, "", 0);
    }

    /** One sheet that does what these do in turn. */
    static Sheet joining(List<Sheet> sheets) {
        Sheet all = new Sheet("");
        Map<Sheet, Integer> lastPlace = new HashMap<>();
        IntStream.range(0, sheets.size()).forEach(place -> lastPlace.put(sheets.get(place), place));
        lastPlace.values().stream().sorted().map(sheets::get).forEach(all::append);
        return all;
    }

    private void append(Sheet other) {
        keyframes.addAll(other.keyframes);
        other.reachByWord.forEach(this::note);
        other.byKey.forEach((key, list) -> list.forEach(rule -> byKey.computeIfAbsent(key, unused -> new ArrayList<>())
                .add(new Rule(rule.selector(), rules + rule.order(), rule.values()))));
        rules += other.rules;
    }

    List<Rule> filedUnder(String key) {
        return byKey.getOrDefault(key, List.of());
    }

    /** The word is written as in a selector: {@code .open}, {@code #menu} or {@code [hidden}. */
    Reach reachOf(String word) {
        return reachByWord.getOrDefault(word, Reach.NONE);
    }

    /** @param selectors those of the rule that the text is inside; empty at the top */
    private void add(String text, String selectors, int depth) {
        for (Block block : depth < DEEPEST_NESTING ? Block.allIn(text) : List.<Block>of()) {
            String prelude = block.prelude();
            if (prelude.isEmpty()) {
                Longhands values = Longhands.of(Declarations.parse(block.body()));
                CssText.split(selectors, ",").forEach(selector -> addRule(selector, values));
            } else if (prelude.startsWith("@keyframes")) {
                keyframes.add(prelude.substring("@keyframes".length()).strip());
            } else if (!prelude.startsWith("@")) {
                add(block.body(), selectors.isEmpty() ? prelude : nested(prelude, selectors), depth + 1);
            } else if (prelude.startsWith("@starting-style")) {
                hasStartingStyle = true;
            } else if (applies(prelude)) {
                add(block.body(), selectors, depth + 1);
            }
        }
    }

    /** Each level can multiply the text, so a selector that grows too long matches nothing. */
    private static String nested(String own, String outer) {
        if (own.chars().filter(sign -> sign == '&' || sign == ',').count() * outer.length() + outer.length()
                > LONGEST_NESTED) {
            return ":not(*)";
        }
        String parent = ":is(" + outer + ")";
        return CssText.split(own, ",").stream()
                .map(selector -> selector.contains("&") ? selector.replace("&", parent) : parent + " " + selector)
                .collect(Collectors.joining(","));
    }

    private static boolean applies(String prelude) {
        return prelude.startsWith("@media")
                ? MediaQuery.matches(prelude.substring("@media".length()))
                : prelude.startsWith("@layer")
                        || (prelude.startsWith("@supports")
                                && !CssText.split(prelude, " ").contains("not"));
    }

    private void addRule(String text, Longhands values) {
        SelectorList parsed = SelectorList.parse(text);
        if (parsed == null) {
            return;
        }
        int subject = 0;
        for (int cut = -1; cut < text.length(); cut = CssText.indexOfAny(text, " \t\n\r>+~", cut + 1)) {
            subject = cut + 1;
        }
        boolean sideways = SIDEWAYS.matcher(text).find();
        boolean upwards = text.contains(":has(");
        int brackets = CssText.indexOfAny(text, "([", subject);
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            String sign = Objects.requireNonNullElse(word.group(1), "");
            String name = word.group(2).replace("\\", "");
            Reach reach = upwards
                    ? Reach.EVERYTHING
                    : sideways
                            ? Reach.SIBLINGS
                            : word.start() < subject || word.start() > brackets ? Reach.DESCENDANTS : Reach.SELF;
            boolean structural = sign.equals(":") && STRUCTURAL.matcher(name).matches();
            if (structural || sideways) {
                note(CHILDREN, upwards ? Reach.EVERYTHING : Reach.DESCENDANTS);
            }
            note(sign.equals(":") && !structural ? STATE : sign + name, reach);
        }
        Selector selector = parsed.selectors().get(0);
        byKey.computeIfAbsent(selector.key(), unused -> new ArrayList<>()).add(new Rule(selector, rules++, values));
    }

    private void note(String word, Reach reach) {
        reachByWord.merge(word, reach, (one, other) -> one.compareTo(other) > 0 ? one : other);
    }
}
