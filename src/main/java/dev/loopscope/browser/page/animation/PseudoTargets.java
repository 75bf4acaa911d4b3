package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.DomException;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The pseudo-elements that an effect can have as its target. */
final class PseudoTargets {
    private static final Pattern OLD_FORM = Pattern.compile(":(?:before|after|first-letter|first-line)");
    private static final Pattern KNOWN =
            Pattern.compile("::(?:before|after|first-letter|first-line|marker|backdrop|placeholder|selection"
                    + "|details-content|view-transition|view-transition-(?:group|image-pair|old|new)\\(.+\\))");

    private PseudoTargets() {}

    /** Empty for none. */
    static String read(JsValue given, UnaryOperator<String> failure) {
        if (given.isNullish()) {
            return "";
        }
        String text = given.toText();
        String name = OLD_FORM.matcher(text).matches() ? ":" + text : text;
        if (!KNOWN.matcher(name).matches()) {
            throw DomException.of("SyntaxError", failure.apply(text + " is a syntactically invalid pseudo-element"));
        }
        return name;
    }

    /** What the effect styles; null if the page has no such thing. */
    static @Nullable Element styledBy(KeyframeEffect effect) {
        return effect.pseudo().isEmpty() ? effect.target() : null;
    }
}
