package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.PseudoElement;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.DomException;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What an effect styles: an element, or one of its pseudo-elements, which need not exist.
 *
 * @param pseudo such as "::before"; empty for the element itself
 */
record Target(Element element, String pseudo) {
    private static final List<String> GENERATED = List.of("::before", "::after", "::backdrop", "::marker");
    private static final Pattern OLD_FORM = Pattern.compile(":(?:before|after|first-letter|first-line)");
    private static final Pattern KNOWN =
            Pattern.compile("::(?:before|after|first-letter|first-line|marker|backdrop|placeholder|selection"
                    + "|details-content|view-transition|view-transition-(?:group|image-pair|old|new)\\(.+\\))");

    static Target of(Element styled) {
        return styled instanceof PseudoElement pseudo
                ? new Target(pseudo.origin(), pseudo.localName())
                : new Target(styled, "");
    }

    /** The element, and those of its pseudo-elements that style passes visit. */
    static Stream<Target> allOf(Element element) {
        return Stream.concat(Stream.of(""), GENERATED.stream()).map(pseudo -> new Target(element, pseudo));
    }

    /** The name of the pseudo-element that script gives; empty for none. */
    static String readPseudo(JsValue given, UnaryOperator<String> failure) {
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

    /** True if style passes give it a style, which its animations then change. */
    boolean isStyled() {
        return element.isConnected() && element.document().isPage() && (pseudo.isEmpty() || GENERATED.contains(pseudo));
    }

    /** Its place among its element's targets. */
    int rank() {
        return switch (pseudo) {
            case "" -> 0;
            case "::marker" -> 1;
            case "::before" -> 2;
            case "::after" -> 4;
            default -> 3;
        };
    }
}
