package dev.loopscope.differential;

import dev.loopscope.scenario.Scenario;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A generated program: a tree of statements, each a template with its nested bodies. */
record Program(Grammar grammar, boolean module, Body main) {

    /** A block that prints its name, and then runs its statements. */
    record Body(String name, List<Statement> statements) {

        String code() {
            return "console.log(\"" + name + "\");"
                    + statements.stream()
                            .map(statement -> "\n" + statement.code())
                            .collect(Collectors.joining());
        }

        /** Every body that is one step simpler: a statement dropped, replaced by what it holds, or made simpler. */
        Stream<Body> simpler() {
            return IntStream.range(0, statements.size()).boxed().flatMap(index -> {
                Statement statement = statements.get(index);
                Stream<List<Statement>> inner =
                        statement.bodies.stream().map(Body::statements).filter(held -> !held.isEmpty());
                return Stream.of(
                                Stream.of(List.<Statement>of()),
                                inner,
                                statement.simpler().map(List::of))
                        .flatMap(options -> options)
                        .map(replacement -> new Body(name, replaced(statements, index, replacement)));
            });
        }
    }

    /** The template has an {@code @} for each body. */
    record Statement(String template, List<Body> bodies) {

        String code() {
            String code = template;
            for (Body body : bodies) {
                String inside = body.statements.isEmpty()
                        ? body.code()
                        : "\n" + body.code().indent(2);
                code = code.replaceFirst("@", Matcher.quoteReplacement(inside));
            }
            return code;
        }

        Stream<Statement> simpler() {
            return IntStream.range(0, bodies.size()).boxed().flatMap(index -> bodies.get(index)
                    .simpler()
                    .map(body -> new Statement(template, replaced(bodies, index, List.of(body)))));
        }
    }

    String script() {
        String code = main.code();
        return grammar.declarationsFor(code) + code + "\n";
    }

    /** The script, without a topic's long prelude. */
    String shown() {
        return grammar.hasTopic() ? main.code() + "\n" : script();
    }

    Scenario scenario() {
        return Scenario.builder()
                .runtime(grammar.runtime())
                .module(module)
                .script(script())
                .build();
    }

    /** The smallest program reached by simplifying for as long as it keeps the fault. */
    Program shrunk(Function<List<Program>, Optional<Program>> firstFaulty) {
        List<Program> simpler = main.simpler()
                .map(body -> new Program(grammar, module, body))
                .distinct()
                .sorted(Comparator.comparingInt(program -> program.script().length()))
                .toList();
        return firstFaulty
                .apply(simpler)
                .map(smaller -> smaller.shrunk(firstFaulty))
                .orElse(this);
    }

    private static <T> List<T> replaced(List<T> items, int index, List<T> replacement) {
        List<T> copy = new ArrayList<>(items);
        copy.remove(index);
        copy.addAll(index, replacement);
        return copy;
    }
}
