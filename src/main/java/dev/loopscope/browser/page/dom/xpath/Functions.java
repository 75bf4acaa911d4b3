package dev.loopscope.browser.page.dom.xpath;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ProcessingInstruction;
import dev.loopscope.js.meter.Cost;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** XPath's <a href="https://www.w3.org/TR/xpath-10/#corelib">core functions</a>. */
final class Functions {
    /** A call's evaluated arguments. A first one that is left out is the context's node. */
    private record Arguments(Expression.Context context, List<Object> values) {
        Object get(int index) {
            return values.isEmpty() ? new NodeSet(List.of(context.node())) : values.get(index);
        }

        String text(int index) {
            String text = Conversions.text(get(index));
            context.node().meter().charge(Cost.CHARACTER, text.length());
            return text;
        }

        double number(int index) {
            return Conversions.number(get(index));
        }

        NodeSet nodes() {
            return NodeSet.of(get(0));
        }
    }

    private record Definition(int least, int most, Function<Arguments, Object> body) {}

    private Functions() {}

    /** Null if there is no such function, or it takes another number of arguments. */
    static @Nullable Expression call(String name, List<Expression> arguments) {
        Definition function = named(name);
        if (function == null || arguments.size() < function.least || arguments.size() > function.most) {
            return null;
        }
        return context -> function.body.apply(new Arguments(
                context,
                arguments.stream().map(argument -> argument.evaluate(context)).toList()));
    }

    private static @Nullable Definition named(String name) {
        return switch (name) {
            case "last" -> new Definition(0, 0, in -> (double) in.context.size());
            case "position" -> new Definition(0, 0, in -> (double) in.context.position());
            case "count" ->
                new Definition(1, 1, in -> (double) in.nodes().nodes().size());
            case "id" -> new Definition(1, 1, Functions::byIds);
            case "local-name" -> new Definition(0, 1, in -> namePart(in, Name::local));
            case "namespace-uri" -> new Definition(0, 1, in -> namePart(in, Name::namespace));
            case "name" -> new Definition(0, 1, in -> namePart(in, Name::qualified));
            case "string" -> new Definition(0, 1, in -> in.text(0));
            case "concat" ->
                new Definition(2, Integer.MAX_VALUE, in -> IntStream.range(0, in.values.size())
                        .mapToObj(in::text)
                        .collect(Collectors.joining()));
            case "starts-with" -> new Definition(2, 2, in -> in.text(0).startsWith(in.text(1)));
            case "contains" -> new Definition(2, 2, in -> in.text(0).contains(in.text(1)));
            case "substring-before" ->
                new Definition(2, 2, in -> in.text(0)
                        .substring(0, Math.max(0, in.text(0).indexOf(in.text(1)))));
            case "substring-after" -> new Definition(2, 2, in -> after(in.text(0), in.text(1)));
            case "substring" -> new Definition(2, 3, Functions::substring);
            case "string-length" ->
                new Definition(0, 1, in -> (double) in.text(0).length());
            case "normalize-space" -> new Definition(0, 1, in -> String.join(" ", Names.words(in.text(0))));
            case "translate" -> new Definition(3, 3, in -> translate(in.text(0), in.text(1), in.text(2)));
            case "boolean" -> new Definition(1, 1, in -> Conversions.truth(in.get(0)));
            case "not" -> new Definition(1, 1, in -> !Conversions.truth(in.get(0)));
            case "true" -> new Definition(0, 0, in -> true);
            case "false" -> new Definition(0, 0, in -> false);
            case "lang" -> new Definition(1, 1, Functions::isInLanguage);
            case "number" -> new Definition(0, 1, in -> in.number(0));
            case "sum" ->
                new Definition(1, 1, in -> in.nodes().nodes().stream()
                        .map(node -> Conversions.number(Conversions.textOf(node)))
                        .reduce(0.0, Double::sum));
            case "floor" -> new Definition(1, 1, in -> Math.floor(in.number(0)));
            case "ceiling" -> new Definition(1, 1, in -> Math.ceil(in.number(0)));
            case "round" -> new Definition(1, 1, in -> round(in.number(0)));
            default -> null;
        };
    }

    private static NodeSet byIds(Arguments in) {
        Stream<String> lists = in.get(0) instanceof NodeSet set
                ? set.nodes().stream().map(Conversions::textOf)
                : Stream.of(in.text(0));
        Node root = NodeSet.rootOf(in.context.node());
        return new NodeSet(lists.flatMap(list -> Names.words(list).stream())
                .<Node>flatMap(id -> Stream.ofNullable(root.elementById(id)))
                .distinct()
                .toList());
    }

    private static String namePart(Arguments in, Function<Name, @Nullable String> part) {
        Node node = in.nodes().first().orElse(null);
        Name name = node instanceof ProcessingInstruction
                ? Name.of(null, node.nodeName())
                : node == null ? null : NameTest.nameOf(node);
        return name == null ? "" : Objects.requireNonNullElse(part.apply(name), "");
    }

    private static String after(String text, String part) {
        int index = text.indexOf(part);
        return index < 0 ? "" : text.substring(index + part.length());
    }

    /** Positions count from 1, and a NaN selects nothing. */
    private static String substring(Arguments in) {
        String text = in.text(0);
        double start = round(in.number(1));
        double from = Math.max(1, start);
        double end = Math.min(
                text.length() + 1, in.values.size() > 2 ? start + round(in.number(2)) : Double.POSITIVE_INFINITY);
        return from < end ? text.substring((int) from - 1, (int) end - 1) : "";
    }

    private static String translate(String text, String from, String to) {
        Map<Character, String> replacements = new HashMap<>();
        for (int i = 0; i < from.length(); i++) {
            replacements.putIfAbsent(from.charAt(i), i < to.length() ? to.substring(i, i + 1) : "");
        }
        return text.chars()
                .mapToObj(c -> replacements.getOrDefault((char) c, String.valueOf((char) c)))
                .collect(Collectors.joining());
    }

    private static boolean isInLanguage(Arguments in) {
        return Axis.ANCESTOR_OR_SELF
                .from(in.context.node())
                .flatMap(node -> Stream.ofNullable(
                        node instanceof Element element ? element.findAttribute(Names.XML, "lang") : null))
                .findFirst()
                .filter(language -> Names.lower(language.value() + "-").startsWith(Names.lower(in.text(0) + "-")))
                .isPresent();
    }

    private static double round(double number) {
        return Math.copySign(Math.floor(number + 0.5), number);
    }
}
