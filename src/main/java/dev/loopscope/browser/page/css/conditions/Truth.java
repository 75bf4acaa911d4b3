package dev.loopscope.browser.page.css.conditions;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Kind;
import java.util.List;
import java.util.function.Function;

/** What a <a href="https://drafts.csswg.org/mediaqueries-4/#evaluating">condition</a> comes to. The order is that of "or". */
enum Truth {
    FALSE,
    /** It asks about something that the browser does not know. Its negation is unknown too. */
    UNKNOWN,
    TRUE,
    /** It breaks the grammar. */
    INVALID;

    static Truth of(boolean holds) {
        return holds ? TRUE : FALSE;
    }

    /** Joins tests by {@code not}, {@code and} and {@code or}. A test is a function, or brackets that hold no condition. */
    static Truth of(List<ComponentValue> condition, Function<ComponentValue, Truth> test) {
        Cursor in = new Cursor(condition);
        if (in.take("not")) {
            Truth inner = inBrackets(in.next(), test);
            return in.atEnd() ? inner.not() : INVALID;
        }
        Truth all = inBrackets(in.next(), test);
        String operator = in.peek().is("or") ? "or" : "and";
        while (in.take(operator)) {
            Truth next = inBrackets(in.next(), test);
            all = operator.equals("and") ? all.and(next) : all.compareTo(next) > 0 ? all : next;
        }
        return in.atEnd() ? all : INVALID;
    }

    Truth not() {
        return this == TRUE ? FALSE : this == FALSE ? TRUE : this;
    }

    Truth and(Truth other) {
        return this == INVALID || other == INVALID ? INVALID : compareTo(other) < 0 ? this : other;
    }

    private static Truth inBrackets(ComponentValue value, Function<ComponentValue, Truth> test) {
        if (!value.isBlock('(')) {
            return value.kind() == Kind.FUNCTION ? test.apply(value) : INVALID;
        }
        Truth nested = of(value.children(), test);
        return nested == INVALID ? test.apply(value) : nested;
    }
}
