package dev.loopscope.differential;

import dev.loopscope.differential.Productions.Production;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The choices that make a program: a production, and a derivation for each rule that it uses. */
record Derivation(Production production, List<Derivation> parts) {

    private static final Pattern MARK = Pattern.compile(
            Productions.USE + "|«(?<set>[a-z]+) ?(?<code>[^»]*)»|\\$(?<get>[a-z]+)|(?<=[A-Za-z])_(?!\\w)");

    String code() {
        return new Writer()
                .write(this)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n", "", "\n"));
    }

    /** This derivation and every one inside it. */
    Stream<Derivation> all() {
        return Stream.concat(Stream.of(this), parts.stream().flatMap(Derivation::all));
    }

    /** Each way to replace one subtree by its rule's simplest, or by something inside it that its rule allows. */
    Stream<Derivation> simpler(Productions productions) {
        Stream<Derivation> inner = all().skip(1).flatMap(part -> productions.asUseOf(production.rule(), part));
        Stream<Derivation> withSimplerPart = IntStream.range(0, parts.size())
                .boxed()
                .flatMap(index -> parts.get(index).simpler(productions).map(part -> with(index, part)));
        return Stream.of(Stream.of(productions.simplest(production.rule())), inner, withSimplerPart)
                .flatMap(options -> options);
    }

    private Derivation with(int index, Derivation part) {
        List<Derivation> changed = new ArrayList<>(parts);
        changed.set(index, part);
        return new Derivation(production, changed);
    }

    /** Fills in templates from left to right. A variable keeps its code until it is set again. */
    private static final class Writer {
        private final Map<String, String> variables = new HashMap<>();
        private int names;

        String write(Derivation derivation) {
            String template = derivation.production.template();
            return fill(template, derivation.parts.iterator(), template.contains("_") ? ++names : 0);
        }

        private String fill(String template, Iterator<Derivation> parts, int suffix) {
            StringBuilder code = new StringBuilder();
            Matcher mark = MARK.matcher(template);
            while (mark.find()) {
                mark.appendReplacement(code, "");
                if (mark.group("set") != null) {
                    variables.put(mark.group("set"), fill(mark.group("code"), parts, suffix));
                } else if (mark.group("get") != null) {
                    code.append(Objects.requireNonNull(variables.get(mark.group("get")), template));
                } else {
                    code.append(mark.group().equals("_") ? Integer.toString(suffix) : write(parts.next()));
                }
            }
            return mark.appendTail(code).toString();
        }
    }
}
