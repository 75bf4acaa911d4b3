package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.css.selectors.SelectorList;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.forms.LabelElement;
import dev.loopscope.browser.page.layout.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what an input's selector names. That is the user's work, and takes none of the page's time. */
final class Targets {
    private Targets() {}

    static boolean isValid(String target) {
        return target.startsWith(TextTarget.PREFIX) || SelectorList.parse(target) != null;
    }

    /** Null if nothing matches. Only a target by text asks which elements are shown. */
    static @Nullable Element first(Window window, String target, Predicate<Element> isShown) {
        List<@Nullable Element> found = new ArrayList<>(1);
        Document document = window.document();
        window.meter()
                .free(() -> found.add(
                        target.startsWith(TextTarget.PREFIX)
                                ? TextTarget.find(document, target, isShown)
                                : matching(document, target)));
        return found.get(0);
    }

    static boolean isShown(Element element, @Nullable Style style) {
        return style != null && (style.isDisplayed() || element.is("option"));
    }

    /** By the styles as they were last worked out. No waiting helps a target that is not valid, so that is true too. */
    static boolean isOnScreen(Window window, String target, Predicate<Element> isUsable) {
        Predicate<Element> wasShown = element -> isShown(element, Box.styleOf(element));
        Element found = first(window, target, wasShown);
        return found != null ? wasShown.test(found) && isUsable.test(found) : !isValid(target);
    }

    /** So is the text inside a disabled button, and the label of a disabled field. */
    static boolean isDisabled(Element target) {
        return Stream.<Node>iterate(fieldOf(target), Objects::nonNull, Node::parentOrHost)
                .anyMatch(node -> node instanceof Element element
                        && !element.is("fieldset")
                        && element.isIn(ElementState.DISABLED));
    }

    /** Keys for the text of a label go to its field. */
    static Element fieldOf(Element named) {
        LabelElement label = named instanceof LabelElement own ? own : named.ancestor(LabelElement.class);
        return Objects.requireNonNullElse(label == null ? null : label.control(), named);
    }

    /** The first match in the page, or else in any of its shadow trees. */
    private static @Nullable Element matching(Document document, String selector) {
        SelectorList selectors = SelectorList.parse(selector);
        return selectors == null
                ? null
                : Stream.<Node>iterate(document, Objects::nonNull, node -> Tree.followingThroughShadows(node, document))
                        .filter(node -> node == document || node instanceof ShadowRoot)
                        .map(selectors::first)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
    }
}
