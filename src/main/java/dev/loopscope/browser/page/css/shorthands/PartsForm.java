package dev.loopscope.browser.page.css.shorthands;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.values.Grammar;
import dev.loopscope.browser.page.dom.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Parts that a grammar tells apart, most of which can be left out. Some of these come in layers, separated by commas.
 *
 * @param order the longhands as they are written out. One that starts with "/" follows a slash, and "!" is never left out.
 */
record PartsForm(Grammar grammar, List<String> order, Set<Trait> traits) implements Form {
    enum Trait {
        LAYERS,
        /** A part that is left out is set to the keyword {@code initial}, and only such a part is left out again. */
        RESETS_BY_KEYWORD,
        SPECIFIED_IN_FULL,
        COMPUTED_IN_FULL
    }

    /** The parts may come in any order. */
    static PartsForm of(List<String> longhands, Trait... traits) {
        String notation = longhands.stream().map(name -> "<'" + name + "'>").collect(Collectors.joining(" || "));
        return of(notation, String.join(" ", longhands), traits);
    }

    static PartsForm of(String notation, String order, Trait... traits) {
        return new PartsForm(Form.grammar(notation), Names.words(order), Set.of(traits));
    }

    @Override
    public @Nullable Map<String, String> split(List<ComponentValue> value) {
        Map<String, String> all = new HashMap<>();
        for (List<ComponentValue> layer :
                traits.contains(Trait.LAYERS) ? ComponentValue.split(value, ',') : List.of(value)) {
            Map<String, String> given = grammar.longhandsIn(layer);
            if (given == null) {
                return null;
            }
            for (String part : order) {
                String name = nameIn(part);
                String absent = traits.contains(Trait.RESETS_BY_KEYWORD)
                        ? "initial"
                        : Form.longhand(name).specifiedInitial();
                all.merge(name, given.getOrDefault(name, absent), (before, next) -> before + ", " + next);
            }
        }
        return all;
    }

    @Override
    public String join(UnaryOperator<String> valueOf, boolean computed) {
        List<List<String>> lists = order.stream()
                .map(part -> valueOf.apply(nameIn(part)))
                .map(value -> traits.contains(Trait.LAYERS) ? CssText.split(value, ",") : List.of(value))
                .toList();
        int layers = lists.get(0).size();
        if (lists.stream().anyMatch(list -> list.size() != layers && !(computed && !list.isEmpty()))) {
            return "";
        }
        return IntStream.range(0, layers)
                .mapToObj(layer -> joinLayer(
                        lists.stream()
                                .map(list -> list.get(layer % list.size()))
                                .toList(),
                        computed))
                .collect(Collectors.joining(", "));
    }

    private String joinLayer(List<String> values, boolean computed) {
        boolean inFull = traits.contains(computed ? Trait.COMPUTED_IN_FULL : Trait.SPECIFIED_IN_FULL);
        boolean byKeyword = !computed && traits.contains(Trait.RESETS_BY_KEYWORD);
        StringJoiner text = new StringJoiner(" ");
        for (int i = 0; i < values.size(); i++) {
            String part = order.get(i);
            boolean saysNothing =
                    byKeyword ? values.get(i).equals("initial") : Form.isInitial(nameIn(part), values.get(i));
            if (inFull || !saysNothing || part.startsWith("!") || holdsPlaceOfDelay(i, values)) {
                text.add((part.startsWith("/") ? "/ " : "") + values.get(i));
            }
        }
        return text.length() > 0 ? text.toString() : order.contains("animation-name") ? "none" : values.get(0);
    }

    /** The first time is the duration, so it stays if a delay follows. */
    private boolean holdsPlaceOfDelay(int index, List<String> values) {
        return order.get(index).endsWith("-duration")
                && !Form.isInitial(nameIn(order.get(index + 2)), values.get(index + 2));
    }

    private static String nameIn(String part) {
        return part.startsWith("/") || part.startsWith("!") ? part.substring(1) : part;
    }
}
