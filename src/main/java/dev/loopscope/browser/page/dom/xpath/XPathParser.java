package dev.loopscope.browser.page.dom.xpath;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Comment;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ProcessingInstruction;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.js.Call;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Unsupported;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Parses <a href="https://www.w3.org/TR/xpath-10/">XPath 1.0</a> by recursive descent. Whether "*" or "div" is an operator
 * or a name follows from where the grammar meets it.
 */
final class XPathParser {
    private static final String NAME = "[\\p{L}_][\\p{L}\\p{N}\\p{M}_.\\-]*+";
    private static final Pattern TOKEN = Pattern.compile("\\s*+(\\d++\\.?\\d*+|\\.\\d++|'[^']*+'|\"[^\"]*+\"|\\$?"
            + NAME + "(?::(?:\\*|" + NAME + "))?|//|::|\\.\\.|[!<>]=|[-+*=<>|/()\\[\\]@,.])\\s*+");
    private static final Pattern NUMBER = Pattern.compile("\\.?\\d");
    private static final List<String> NODE_TYPES = List.of("node", "text", "comment", "processing-instruction");
    private static final int DEEPEST = 100;

    /** The loosest come first. */
    private static final List<List<String>> OPERATORS = Stream.of("or", "and", "= !=", "< <= > >=", "+ -", "* div mod")
            .map(Names::words)
            .toList();

    private record Operand(String operator, Expression value) {}

    private final Call call;
    private final String source;
    private final Function<String, @Nullable String> namespaces;
    private final List<String> tokens = new ArrayList<>();
    private int next;
    private int depth;

    private XPathParser(Call call, Function<String, @Nullable String> namespaces) {
        this.call = call;
        this.source = call.text(0);
        this.namespaces = namespaces;
    }

    /** Parses the call's first argument. */
    static Expression parse(Call call, Function<String, @Nullable String> namespaces) {
        XPathParser parser = new XPathParser(call, namespaces);
        parser.split();
        Expression whole = parser.expression();
        parser.expect("");
        return whole;
    }

    private void split() {
        call.realm().meter().charge(Cost.MARKUP_CHARACTER, source.length());
        Matcher token = TOKEN.matcher(source);
        for (int at = 0; at < source.length(); at = token.end()) {
            if (!token.region(at, source.length()).lookingAt()) {
                throw invalid();
            }
            tokens.add(token.group(1));
        }
    }

    private Expression expression() {
        if (++depth > DEEPEST) {
            Unsupported.note(Window.of(call.realm()), "an XPath expression nested over " + DEEPEST + " deep");
            throw invalid();
        }
        Expression parsed = binary(0);
        depth--;
        return parsed;
    }

    private Expression binary(int level) {
        if (level == OPERATORS.size()) {
            return signed();
        }
        Expression first = binary(level + 1);
        List<Operand> rest = new ArrayList<>();
        while (OPERATORS.get(level).contains(peek(0))) {
            rest.add(new Operand(take(), binary(level + 1)));
        }
        return rest.isEmpty()
                ? first
                : context -> {
                    Object value = first.evaluate(context);
                    for (Operand operand : rest) {
                        value = apply(value, operand, context);
                    }
                    return value;
                };
    }

    private static Object apply(Object left, Operand operand, Expression.Context context) {
        Supplier<Object> right = () -> operand.value.evaluate(context);
        return switch (operand.operator) {
            case "or" -> Conversions.truth(left) || Conversions.truth(right.get());
            case "and" -> Conversions.truth(left) && Conversions.truth(right.get());
            case "+" -> Conversions.number(left) + Conversions.number(right.get());
            case "-" -> Conversions.number(left) - Conversions.number(right.get());
            case "*" -> Conversions.number(left) * Conversions.number(right.get());
            case "div" -> Conversions.number(left) / Conversions.number(right.get());
            case "mod" -> Conversions.number(left) % Conversions.number(right.get());
            default ->
                Conversions.compare(
                        operand.operator, left, right.get(), context.node().meter());
        };
    }

    private Expression signed() {
        int signs = 0;
        while (skip("-")) {
            signs++;
        }
        Expression operand = union();
        double factor = signs % 2 == 0 ? 1 : -1;
        return signs == 0 ? operand : context -> factor * Conversions.number(operand.evaluate(context));
    }

    private Expression union() {
        List<Expression> paths = separated("|", this::path);
        return paths.size() == 1
                ? paths.get(0)
                : context -> new NodeSet(paths.stream()
                        .flatMap(path -> NodeSet.of(path.evaluate(context)).nodes().stream())
                        .distinct()
                        .toList());
    }

    private Expression path() {
        List<Step> steps = new ArrayList<>();
        Expression start = primary();
        if (start == null && peek(0).startsWith("/")) {
            start = context -> new NodeSet(List.of(NodeSet.rootOf(context.node())));
            if (peek(0).equals("/") && !startsStep(peek(1))) {
                take();
                return start;
            }
        } else if (start == null) {
            start = context -> new NodeSet(List.of(context.node()));
            steps.add(step());
        }
        while (peek(0).startsWith("/")) {
            if (take().equals("//")) {
                steps.add(Step.ANY_DEPTH);
            }
            steps.add(step());
        }
        return following(start, steps);
    }

    private static Expression following(Expression start, List<Step> steps) {
        return context -> {
            Object value = start.evaluate(context);
            for (Step step : steps) {
                value = step.from(NodeSet.of(value));
            }
            return value;
        };
    }

    /** Null if a location path comes next. */
    private @Nullable Expression primary() {
        String token = peek(0);
        Expression value;
        if (skip("(")) {
            value = expression();
            expect(")");
        } else if (isName(token) && peek(1).equals("(") && !NODE_TYPES.contains(token)) {
            value = functionCall();
        } else if (isQuoted(token)
                || token.startsWith("$")
                || NUMBER.matcher(token).lookingAt()) {
            // No variable can be given a value, and Chromium takes each for an empty string.
            Object constant = isQuoted(take())
                    ? unquoted(token)
                    : token.startsWith("$") ? "" : (Object) Double.parseDouble(token);
            value = context -> constant;
        } else {
            return null;
        }
        List<Expression> predicates = predicates();
        return predicates.isEmpty()
                ? value
                : context -> new NodeSet(
                        Step.filter(NodeSet.of(value.evaluate(context)).inOrder(), predicates));
    }

    private Expression functionCall() {
        String name = take();
        expect("(");
        List<Expression> arguments = peek(0).equals(")") ? List.of() : separated(",", this::expression);
        expect(")");
        return required(Functions.call(name, arguments));
    }

    private Step step() {
        if (peek(0).equals(".") || peek(0).equals("..")) {
            return Step.any(take().equals(".") ? Axis.SELF : Axis.PARENT);
        }
        Axis axis = skip("@") ? Axis.ATTRIBUTE : Axis.CHILD;
        if (axis == Axis.CHILD && peek(1).equals("::")) {
            axis = required(Axis.named(take()));
            take();
        }
        return new Step(axis, peek(1).equals("(") ? typeTest() : nameTest(axis), predicates());
    }

    private Predicate<Node> typeTest() {
        String type = take();
        expect("(");
        String target = type.equals("processing-instruction") && isQuoted(peek(0)) ? unquoted(take()) : null;
        expect(")");
        return switch (type) {
            case "node" -> node -> true;
            case "text" -> Text.class::isInstance;
            case "comment" -> Comment.class::isInstance;
            case "processing-instruction" ->
                node -> node instanceof ProcessingInstruction && (target == null || target.equals(node.nodeName()));
            default -> throw invalid();
        };
    }

    private NameTest nameTest(Axis axis) {
        String token = take();
        if (!token.equals("*") && !isName(token)) {
            throw invalid();
        }
        int colon = token.indexOf(':');
        String namespace = colon < 0 ? null : namespaces.apply(token.substring(0, colon));
        if (colon >= 0 && namespace == null) {
            throw DomException.of(
                    "NamespaceError", call.failure("The string '" + source + "' contains unresolvable namespaces."));
        }
        return new NameTest(axis == Axis.ATTRIBUTE, namespace, token.substring(colon + 1));
    }

    private List<Expression> predicates() {
        List<Expression> predicates = new ArrayList<>(0);
        while (skip("[")) {
            predicates.add(expression());
            expect("]");
        }
        return predicates;
    }

    private List<Expression> separated(String separator, Supplier<Expression> part) {
        List<Expression> parts = new ArrayList<>();
        do {
            parts.add(part.get());
        } while (skip(separator));
        return parts;
    }

    private static boolean startsStep(String token) {
        return isName(token) || List.of("*", "@", ".", "..").contains(token);
    }

    private static boolean isName(String token) {
        return token.startsWith("_") || (!token.isEmpty() && Character.isLetter(token.codePointAt(0)));
    }

    private static boolean isQuoted(String token) {
        return token.startsWith("'") || token.startsWith("\"");
    }

    private static String unquoted(String token) {
        return token.substring(1, token.length() - 1);
    }

    /** Empty past the end. */
    private String peek(int ahead) {
        return next + ahead < tokens.size() ? tokens.get(next + ahead) : "";
    }

    private String take() {
        String token = peek(0);
        next++;
        return token;
    }

    private boolean skip(String token) {
        boolean found = peek(0).equals(token);
        next += found ? 1 : 0;
        return found;
    }

    private void expect(String token) {
        if (!skip(token)) {
            throw invalid();
        }
    }

    private <T> T required(@Nullable T value) {
        if (value == null) {
            throw invalid();
        }
        return value;
    }

    private RuntimeException invalid() {
        return DomException.of(
                "SyntaxError", call.failure("The string '" + source + "' is not a valid XPath expression."));
    }
}
