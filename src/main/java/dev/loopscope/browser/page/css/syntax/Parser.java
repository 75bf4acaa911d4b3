package dev.loopscope.browser.page.css.syntax;

import dev.loopscope.browser.page.css.syntax.Statement.Declaration;
import dev.loopscope.browser.page.css.syntax.Statement.Rule;
import dev.loopscope.browser.page.dom.Names;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/css-syntax-3/#parsing">Parses CSS</a>, one level of braces at a time. It never fails. */
public final class Parser {
    /** Whatever reads component values recurses into them, so deeper ones are {@link Kind#BAD}. */
    private static final int DEEPEST = 64;

    private final String text;
    private final Tokenizer tokens;

    private Parser(String text) {
        this.text = text;
        this.tokens = new Tokenizer(text);
    }

    /** The rules at the top of a sheet. */
    public static List<Rule> rules(String sheet) {
        Parser parser = new Parser(sheet);
        List<Rule> rules = new ArrayList<>();
        while (parser.nextSolid() != Kind.END) {
            Rule rule = parser.skipsMarkupComment() ? null : parser.rule(false);
            if (rule != null) {
                rules.add(rule);
            }
        }
        return rules;
    }

    /** The declarations and nested rules inside a pair of braces, or in a {@code style} attribute. */
    public static List<Statement> contents(String body) {
        Parser parser = new Parser(body);
        List<Statement> statements = new ArrayList<>();
        while (parser.nextSolid() != Kind.END) {
            Statement statement = parser.declarationOrRule();
            if (statement != null) {
                statements.add(statement);
            }
        }
        return statements;
    }

    static List<ComponentValue> componentValues(String text) {
        return new Parser(text).valuesUpTo('\0', 0);
    }

    private List<ComponentValue> valuesUpTo(char closer, int depth) {
        List<ComponentValue> values = new ArrayList<>(4);
        boolean afterSpace = false;
        while (tokens.next() != Kind.END && !tokens.is(closer)) {
            if (tokens.kind != Kind.SPACE) {
                values.add(value(afterSpace, depth));
            }
            afterSpace = tokens.kind == Kind.SPACE;
        }
        return values;
    }

    private ComponentValue value(boolean afterSpace, int depth) {
        Kind kind = tokens.kind;
        int start = tokens.start;
        String value = tokens.value();
        boolean numeric = kind == Kind.NUMBER || kind == Kind.PERCENTAGE || kind == Kind.DIMENSION;
        double number = numeric ? Double.parseDouble(tokens.digits()) : Double.NaN;
        List<ComponentValue> children = List.of();
        if (tokens.opens() && depth == DEEPEST) {
            tokens.skipBlock();
            kind = Kind.BAD;
        } else if (tokens.opens()) {
            children = valuesUpTo(tokens.closer(), depth + 1);
        }
        return new ComponentValue(
                kind, value, number, children, new ComponentValue.Place(text, start, tokens.end(), afterSpace));
    }

    private @Nullable Statement declarationOrRule() {
        int start = tokens.start;
        if (tokens.kind == Kind.IDENT) {
            String name = tokens.value();
            nextSolid();
            Declaration declaration = tokens.is(':') ? declaration(name) : null;
            if (declaration != null) {
                return declaration;
            }
            tokens.rewindTo(start);
            tokens.next();
        }
        return rule(true);
    }

    /** Null if it turns out to be a nested rule, such as {@code a:hover {}}. */
    private @Nullable Declaration declaration(String name) {
        nextSolid();
        int start = tokens.start;
        int end = start;
        int endBeforeBang = -1;
        boolean afterBang = false;
        boolean important = false;
        for (; tokens.kind != Kind.END && !tokens.is(';'); nextSolid()) {
            if (tokens.is('{') && !name.startsWith("--")) {
                return null;
            }
            important = afterBang && tokens.kind == Kind.IDENT && tokens.value().equalsIgnoreCase("important");
            afterBang = tokens.is('!');
            endBeforeBang = afterBang ? end : endBeforeBang;
            if (tokens.opens()) {
                tokens.skipBlock();
            }
            end = tokens.end();
        }
        return new Declaration(name, text.substring(start, important ? endBeforeBang : end), important);
    }

    /** Null for a style rule that has no braces. */
    private @Nullable Rule rule(boolean nested) {
        String name = tokens.kind == Kind.AT_KEYWORD ? Names.lower(tokens.value()) : "";
        if (!name.isEmpty()) {
            nextSolid();
        }
        int start = tokens.start;
        int end = start;
        for (; !tokens.is('{'); nextSolid()) {
            if (tokens.kind == Kind.END || (tokens.is(';') && (nested || !name.isEmpty()))) {
                return name.isEmpty() ? null : new Rule(name, text.substring(start, end), null);
            }
            if (tokens.opens()) {
                tokens.skipBlock();
            }
            end = tokens.end();
        }
        int inside = tokens.end();
        tokens.skipBlock();
        return new Rule(name, text.substring(start, end), text.substring(inside, tokens.start));
    }

    /** Old pages hide their sheets in HTML comments. */
    private boolean skipsMarkupComment() {
        int length = text.startsWith("<!--", tokens.start) ? 4 : text.startsWith("-->", tokens.start) ? 3 : 0;
        if (length > 0) {
            tokens.rewindTo(tokens.start + length);
        }
        return length > 0;
    }

    private Kind nextSolid() {
        do {
            tokens.next();
        } while (tokens.kind == Kind.SPACE);
        return tokens.kind;
    }
}
