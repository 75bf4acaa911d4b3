package dev.loopscope.differential;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The grammar in {@code src/test/resources/differential/language}, whose {@code programs.txt} explains the notation. */
final class Productions {

    /** One choice of a rule. It names the rules that it uses, in order. */
    record Production(String rule, int weight, String template, List<String> uses) {
        Production(String rule, int weight, String template) {
            this(
                    rule,
                    weight,
                    template,
                    USE.matcher(template).results().map(use -> use.group(1)).toList());
        }
    }

    static final Pattern USE = Pattern.compile("<([a-z][a-z-]*)>");

    private static final List<String> FILES = List.of("programs", "progress", "counting", "expressions");
    private static final Pattern CHOICE = Pattern.compile("\\|(\\d*) ?(.*)", Pattern.DOTALL);
    private static final int MAX_SELF_NESTING = 3;

    private final Map<String, List<Production>> rules = new LinkedHashMap<>();

    Productions() {
        FILES.forEach(file -> read(Grammar.resource("language/" + file + ".txt")));
    }

    List<Production> all() {
        return rules.values().stream().flatMap(List::stream).toList();
    }

    Derivation derive(String rule, SplittableRandom random) {
        return derive(rule, random, new ArrayList<>());
    }

    /** The first choice of the rule, and of every rule that it uses. */
    Derivation simplest(String rule) {
        Production first = choicesOf(rule).get(0);
        return new Derivation(first, first.uses().stream().map(this::simplest).toList());
    }

    /** The derivation as a use of the rule: itself, or inside choices that are nothing but a use of another rule. */
    Stream<Derivation> asUseOf(String rule, Derivation derivation) {
        return derivation.production().rule().equals(rule)
                ? Stream.of(derivation)
                : choicesOf(rule).stream()
                        .filter(choice -> USE.matcher(choice.template()).matches())
                        .flatMap(choice -> asUseOf(choice.uses().get(0), derivation)
                                .map(use -> new Derivation(choice, List.of(use))));
    }

    private Derivation derive(String rule, SplittableRandom random, List<String> enclosing) {
        List<Production> choices = choicesOf(rule);
        Production chosen =
                Collections.frequency(enclosing, rule) < MAX_SELF_NESTING ? pick(choices, random) : choices.get(0);
        enclosing.add(rule);
        List<Derivation> parts = chosen.uses().stream()
                .map(used -> derive(used, random, enclosing))
                .toList();
        enclosing.remove(enclosing.size() - 1);
        return new Derivation(chosen, parts);
    }

    private static Production pick(List<Production> choices, SplittableRandom random) {
        int left = random.nextInt(choices.stream().mapToInt(Production::weight).sum());
        int index = 0;
        while (left >= choices.get(index).weight()) {
            left -= choices.get(index++).weight();
        }
        return choices.get(index);
    }

    private List<Production> choicesOf(String rule) {
        List<Production> choices = rules.get(rule);
        if (choices == null) {
            throw new IllegalArgumentException("The grammar has no rule named " + rule);
        }
        return choices;
    }

    private void read(String text) {
        String rule = "";
        for (String entry : text.split("\n+(?![ \n])", -1)) {
            Matcher choice = CHOICE.matcher(entry.replace("\n  ", "\n"));
            if (choice.matches()) {
                int weight = choice.group(1).isEmpty() ? 1 : Integer.parseInt(choice.group(1));
                choicesOf(rule).add(new Production(rule, weight, choice.group(2)));
            } else if (!entry.isEmpty() && !entry.startsWith("#")) {
                rule = entry.substring(0, entry.length() - 1);
                if (!entry.endsWith(":") || rules.put(rule, new ArrayList<>()) != null) {
                    throw new IllegalArgumentException("Expected a choice or the name of a new rule: " + entry);
                }
            }
        }
    }
}
