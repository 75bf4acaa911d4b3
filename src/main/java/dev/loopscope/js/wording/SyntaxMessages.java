package dev.loopscope.js.wording;

import com.oracle.js.parser.ParserException;
import com.oracle.js.parser.Token;
import com.oracle.js.parser.TokenKind;
import com.oracle.js.parser.TokenType;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** V8's syntax errors that name the token at fault, where GraalJS names what it expected. Null for any other. */
final class SyntaxMessages {
    private static final String INVALID = "Invalid or unexpected token";
    private static final Pattern ENDS_WITH_FUNCTION = Pattern.compile("\\bfunction\\s*\\*?\\s*$");
    private static final Pattern ENDS_WITH_REST = Pattern.compile("\\.\\.\\.\\s*[\\w$]+\\s*$");
    private static final Pattern ENDS_WITH_PATTERN = Pattern.compile("(/(?:\\\\.|[^/\\n])+/[a-z]*)[^/]*$");
    private static final Pattern PRIVATE_NAME = Pattern.compile("#[\\w$]+");
    private static final int CONTEXT = 100;

    private SyntaxMessages() {}

    static @Nullable String of(String message, ParserException error) {
        if (error.getSource() == null || error.getPosition() < 0) {
            return null;
        }
        String code = error.getSource().getContent();
        int at = Math.min(Token.descPosition(error.getToken()), code.length());
        String before = code.substring(Math.max(0, at - CONTEXT), at);
        String after = code.substring(at, Math.min(code.length(), at + CONTEXT));
        TokenType type = Token.descType(error.getToken());
        String token = code.substring(at, Math.min(code.length(), at + Token.descLength(error.getToken())));
        if (message.equals("Missing close quote")) {
            return type == TokenType.STRING || type == TokenType.ESCSTRING ? INVALID : "Unexpected end of input";
        } else if (message.startsWith("Private field must be") || type == TokenType.PRIVATE_IDENT) {
            Matcher name = PRIVATE_NAME.matcher(after);
            return "Private field '" + (name.find() ? name.group() : "#") + "' must be declared in an enclosing class";
        } else if (message.startsWith("Unterminated ")
                || message.startsWith("Unmatched ")
                || message.startsWith("Quantifier ")) {
            Matcher literal = ENDS_WITH_PATTERN.matcher(before + token);
            return "Invalid regular expression: " + (literal.find() ? literal.group(1) + ": " : "")
                    + (message.startsWith("Q") ? "Nothing to repeat" : message);
        } else if (message.startsWith("Expected , but") && type != TokenType.ERROR) {
            return "missing ) after argument list";
        } else if (message.equals("Expected ident but found (")
                && ENDS_WITH_FUNCTION.matcher(before).find()) {
            return "Function statements require a function name";
        } else if (message.equals("Expected ) but found ,")
                && ENDS_WITH_REST.matcher(before).find()) {
            return "Rest parameter must be last formal parameter";
        } else if (message.startsWith("Expected an operand")
                && (type == TokenType.DIV || type == TokenType.ASSIGN_DIV)) {
            return "Invalid regular expression: missing /";
        } else if (type == TokenType.EOL && before.stripTrailing().endsWith("throw")) {
            return "Illegal newline after throw";
        }
        boolean namesToken = (message.contains(" but found ") && !message.endsWith("let declaration"))
                || message.startsWith("expected Binding")
                || message.startsWith("unexpected identifier");
        return namesToken
                ? unexpected(type, type == TokenType.EOL ? after.strip().split("\\s", 2)[0] : token)
                : null;
    }

    private static String unexpected(TokenType type, String token) {
        return switch (type) {
            case EOF -> "Unexpected end of input";
            case ERROR, AT -> INVALID;
            case STRING, ESCSTRING -> "Unexpected string";
            case TEMPLATE, TEMPLATE_HEAD -> "Unexpected template string";
            case DECIMAL, FLOATING, HEXADECIMAL, OCTAL, OCTAL_LEGACY, BINARY_NUMBER, BIGINT -> "Unexpected number";
            case AWAIT, ENUM -> "Unexpected reserved word";
            case IMPORT -> "Cannot use import statement outside a module";
            default -> {
                boolean name = type == TokenType.IDENT
                        || type.isContextualKeyword()
                        || type.getKind() == TokenKind.FUTURESTRICT;
                yield "Unexpected " + (name ? "identifier '" : "token '") + token + "'";
            }
        };
    }
}
