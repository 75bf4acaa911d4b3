package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.Tree;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the element that {@code text=Save} names, much as Playwright does: the innermost displayed one with that text,
 * whatever the case and the blanks. A whole text wins over a part of one, and then a control over other elements. In
 * quotes, only the whole text in the same case will do.
 *
 * <p>The page's text is gathered once, and each element is a range of it, so the time is linear in the page.
 */
final class TextTarget {
    static final String PREFIX = "text=";

    private static final Pattern BLANKS = Pattern.compile("[\\s\\u00a0]+");
    private static final List<String> NAMING_ATTRIBUTES = List.of("aria-label", "placeholder", "title", "alt");
    private static final Set<String> CONTROLS =
            Set.of("a", "button", "input", "label", "option", "select", "summary", "textarea");

    /** An element whose end has not been reached, with where its text starts and whether it lies in a control. */
    private record Open(Element element, int start, boolean inControl) {}

    private final String wanted;
    private final boolean isExact;
    private final StringBuilder text = new StringBuilder();
    private final Deque<Open> open = new ArrayDeque<>();

    /** Where the latest occurrence of the wanted text starts. */
    private int lastOccurrence = -1;

    private @Nullable Element best;
    private int bestRank;

    private TextTarget(String target) {
        String given = target.substring(PREFIX.length()).strip();
        isExact = given.matches("(?s)([\"']).*\\1");
        wanted = plain(isExact ? given.substring(1, given.length() - 1) : given).strip();
    }

    /** Null if no displayed element has the text. */
    static @Nullable Element find(Document document, String target, Predicate<Element> isDisplayed) {
        TextTarget search = new TextTarget(target);
        for (Node node = document; node != null; node = Tree.followingThroughShadows(node, document)) {
            Node parent = node.parentOrHost();
            Node holder = parent instanceof ShadowRoot shadow ? shadow.host() : parent;
            search.closeDownTo(holder);
            if (node instanceof Element element) {
                search.enter(element, isDisplayed);
            } else if (node instanceof Text run && holder instanceof Element element && isDisplayed.test(element)) {
                search.add(run.data());
            }
        }
        search.closeDownTo(null);
        return search.wanted.isEmpty() ? null : search.best;
    }

    private void enter(Element element, Predicate<Element> isDisplayed) {
        boolean inControl = CONTROLS.contains(element.localName())
                || element.attribute("role", "").matches("button|link|tab|option|menuitem")
                || (!open.isEmpty() && open.element().inControl);
        open.push(new Open(element, text.length(), inControl));
        if (namesOf(element).anyMatch(name -> plain(name).strip().equals(wanted)) && isDisplayed.test(element)) {
            offer(element, inControl ? 5 : 3);
        }
    }

    /** What an element shows, or is called, besides its text. */
    private static Stream<String> namesOf(Element element) {
        boolean isButton = element.is("input") && element.attribute("type", "").matches("button|submit|reset");
        return Stream.concat(NAMING_ATTRIBUTES.stream(), isButton ? Stream.of("value") : Stream.empty())
                .map(element::attribute)
                .filter(Objects::nonNull);
    }

    private void add(String data) {
        String more = plain(data);
        int from = Math.max(0, text.length() - wanted.length() + 1);
        boolean doublesBlank = more.startsWith(" ") && (text.isEmpty() || text.charAt(text.length() - 1) == ' ');
        text.append(more, doublesBlank ? 1 : 0, more.length());
        int found = from > text.length() ? -1 : text.substring(from).lastIndexOf(wanted);
        lastOccurrence = found < 0 ? lastOccurrence : from + found;
    }

    /** Inner elements end first, and so keep their place among those of one rank. */
    private void closeDownTo(@Nullable Node parent) {
        while (!open.isEmpty() && open.element().element != parent) {
            Open ended = open.pop();
            if (lastOccurrence >= ended.start) {
                boolean isWhole = text.length() - ended.start <= wanted.length() + 2
                        && text.substring(ended.start).strip().equals(wanted);
                int rank = isWhole ? (ended.inControl ? 6 : 4) : isExact ? 0 : ended.inControl ? 2 : 1;
                offer(ended.element, rank);
            }
        }
    }

    private void offer(Element element, int rank) {
        if (rank > bestRank) {
            best = element;
            bestRank = rank;
        }
    }

    private String plain(String given) {
        String spaced = BLANKS.matcher(given).replaceAll(" ");
        return isExact ? spaced : spaced.toLowerCase(Locale.ROOT);
    }
}
