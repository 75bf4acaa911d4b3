package dev.loopscope.js.wording;

import com.oracle.js.parser.Lexer;
import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.AccessNode;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.CallNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.IndexNode;
import com.oracle.js.parser.ir.JoinPredecessorExpression;
import com.oracle.js.parser.ir.LexicalContext;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.ObjectNode;
import com.oracle.js.parser.ir.TemplateLiteralNode;
import com.oracle.js.parser.ir.TernaryNode;
import com.oracle.js.parser.ir.ThrowNode;
import com.oracle.js.parser.ir.UnaryNode;
import com.oracle.js.parser.ir.visitor.NodeVisitor;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.js.runtime.JSRuntime;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.syntax.SyntaxTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An expression as V8 quotes it in a message: {@code a.b(...).c}.
 *
 * @param callee for a call, the text of what it calls
 * @param isSimple true for a variable or a literal
 */
record ExpressionText(String text, @Nullable String callee, boolean isSimple) {
    private static final String UNNAMED = "(intermediate value)";
    private static final int LONGEST_SOURCE = 20_000;
    private static final Pattern PRIVATE_NAME = Pattern.compile("#[\\p{L}_$][\\p{L}\\d_$]*");
    private static final RealmLocal<Map<SourceSection, Optional<ExpressionText>>> KNOWN =
            new RealmLocal<>(realm -> new HashMap<>());

    /** Parses the expression again, since the engine's tree no longer has its form. Null if that fails. */
    static @Nullable ExpressionText of(@Nullable SourceSection section) {
        return section == null || section.getCharLength() > LONGEST_SOURCE
                ? null
                : Realm.current()
                        .get(KNOWN)
                        .computeIfAbsent(section, ExpressionText::parse)
                        .orElse(null);
    }

    private static Optional<ExpressionText> parse(SourceSection section) {
        String code = section.getCharacters().toString();
        String fields = PRIVATE_NAME
                .matcher(code)
                .results()
                .map(MatchResult::group)
                .distinct()
                .collect(Collectors.joining(";"));
        String program = "(class extends Object{" + fields + ";async*m(){throw(" + code + "\n)}})";
        List<Expression> found = new ArrayList<>(1);
        SyntaxTree tree =
                SyntaxTree.parse(Realm.current().engine().parses(), Script.of("", "", program), SyntaxTree.Goal.SCRIPT);
        tree.visit(new NodeVisitor<>(new LexicalContext()) {
            @Override
            public boolean enterThrowNode(ThrowNode statement) {
                found.add(bare(statement.getExpression()));
                return false;
            }
        });
        return found.stream()
                .findFirst()
                .map(expression -> new ExpressionText(
                        print(expression),
                        callIn(expression) instanceof CallNode call ? print(call.getFunction()) : null,
                        expression instanceof IdentNode
                                || expression instanceof LiteralNode
                                || expression instanceof ObjectNode));
    }

    private static Expression callIn(Expression expression) {
        return expression.isTokenType(TokenType.NEW) && expression instanceof UnaryNode construct
                ? construct.getExpression()
                : expression;
    }

    private static Expression bare(Expression expression) {
        return expression instanceof JoinPredecessorExpression wrapper ? bare(wrapper.getExpression()) : expression;
    }

    private static String print(@Nullable Expression wrapped) {
        Expression expression = wrapped == null ? null : bare(wrapped);
        if (expression instanceof IdentNode name) {
            return name.isSuper() ? UNNAMED : name.getName();
        } else if (expression instanceof AccessNode access) {
            String dot = access.isOptional() ? "?." : access.isPrivate() ? "" : ".";
            return print(access.getBase())
                    + dot
                    + (access.isPrivate() ? "[" + access.getProperty() + "]" : access.getProperty());
        } else if (expression instanceof IndexNode index) {
            return print(index.getBase()) + key(index);
        } else if (expression instanceof CallNode call) {
            return print(call.getFunction()) + "(...)";
        } else if (expression instanceof BinaryNode binary) {
            return "(" + print(binary.getLhs()) + " " + binary.tokenType().getName() + " " + print(binary.getRhs())
                    + ")";
        } else if (expression instanceof TernaryNode) {
            return UNNAMED.repeat(3);
        } else if (expression instanceof ObjectNode object) {
            return "{" + UNNAMED.repeat(object.getElements().size()) + "}";
        } else if (expression instanceof TemplateLiteralNode.UntaggedTemplateLiteralNode template) {
            List<Expression> parts = template.getExpressions();
            return IntStream.range(0, parts.size() / 2)
                    .mapToObj(i -> print(parts.get(2 * i + 1)))
                    .collect(Collectors.joining());
        }
        return expression instanceof LiteralNode<?> literal ? literal(literal) : UNNAMED;
    }

    private static String key(IndexNode index) {
        return index.getIndex() instanceof LiteralNode<?> literal && literal.isString()
                ? (index.isOptional() ? "?." : ".") + literal.getString()
                : (index.isOptional() ? "?.[" : "[") + print(index.getIndex()) + "]";
    }

    private static String literal(LiteralNode<?> literal) {
        if (literal instanceof LiteralNode.ArrayLiteralNode array) {
            return array.getElementExpressions().stream()
                    .map(ExpressionText::print)
                    .collect(Collectors.joining(",", "[", "]"));
        } else if (literal.getValue() instanceof Lexer.RegexToken regex) {
            return "/" + regex.getExpression() + "/" + regex.getOptions();
        } else if (literal.getValue() instanceof Double number) {
            return JSRuntime.toJavaString(number);
        }
        return literal.isString() ? '"' + literal.getString() + '"' : String.valueOf(literal.getValue());
    }
}
