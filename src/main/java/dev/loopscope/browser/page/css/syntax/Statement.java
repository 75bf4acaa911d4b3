package dev.loopscope.browser.page.css.syntax;

import org.jspecify.annotations.Nullable;

/** One item of a sheet or of a pair of braces. Its parts stay text until somebody needs them. */
public sealed interface Statement {
    record Declaration(String name, String value, boolean important) implements Statement {}

    /**
     * A style rule or an at-rule.
     *
     * @param name that of an at-rule in lower case, without the "@"; empty for a style rule
     * @param body what is in its braces; null if it has none
     */
    record Rule(String name, String prelude, @Nullable String body) implements Statement {}
}
