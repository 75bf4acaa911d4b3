package dev.loopscope.browser.page.css.syntax;

/** What a token, or a {@link ComponentValue}, is. */
public enum Kind {
    IDENT,
    FUNCTION,
    AT_KEYWORD,
    HASH,
    STRING,
    URL,
    NUMBER,
    PERCENTAGE,
    DIMENSION,
    SPACE,
    /** Any other single character. Commas, colons and semicolons are among them. */
    DELIMITER,
    /** An opening bracket. As a component value, all up to its closing one. */
    BLOCK,
    /** A closing bracket. As a component value, one that closes nothing. */
    CLOSER,
    /** A broken string or URL, or brackets that nest too deeply. */
    BAD,
    END
}
