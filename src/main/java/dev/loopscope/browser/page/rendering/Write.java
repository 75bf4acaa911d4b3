package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.Job;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Script changed what the page shows.
 *
 * @param property "text", "children", "value", "checked", an attribute, or "style." and a longhand
 * @param value what it now is; for "children", the node that came or went
 * @param subject equal for two writes of the same thing; for "text" and "children", the node
 * @param job the innermost job that made the change
 */
public record Write(Element element, String property, String value, Object subject, Job job, Site site, long atPs) {
    static final int LONGEST_VALUE = 120;

    /** Attributes that change no pixel unless a style rule selects by them. */
    private static final Pattern UNDRAWN = Pattern.compile(
            "(aria|data)-.*|name|role|tabindex|title|for|form|href|rel|target|autocomplete|inputmode|draggable|inert");

    /** The value of an attribute that was removed. */
    public static final String ABSENT = "(absent)";

    /** One thing about an element that can change. */
    public record Slot(Element element, String property) {}

    /** No frame came between the two, so the user never saw the first. */
    public record Overwritten(Write unseen, Write by) {}

    /** What the children of elements look like in one frame. Each list is read once, however many writes ask. */
    public static final class Lookalikes {
        private final Map<Element, Set<String>> byParent = new HashMap<>();

        private boolean has(Element parent, String description) {
            return byParent.computeIfAbsent(parent, unused -> parent.childList().stream()
                            .map(PaintLog::describe)
                            .collect(Collectors.toSet()))
                    .contains(description);
        }
    }

    public Slot slot() {
        return new Slot(element, property);
    }

    /** Ask just after a frame. False if the frame shows the same thing, or would not have shown this anyway. */
    public boolean wasLost(Lookalikes shown) {
        if (subject instanceof Node node) {
            return (node instanceof Text || !node.isConnected())
                    && !value.isBlank()
                    && (!element.isConnected() || Box.isDisplayed(element))
                    && !hasLookalike(node, shown);
        } else if (subject instanceof PaintLog.ClassName changed) {
            return Names.words(value).contains(changed.name())
                    != Names.words(element.attribute("class", "")).contains(changed.name());
        }
        return !value.equals(PaintLog.currentValue(element, property)) && isDrawn();
    }

    /** As after {@code innerHTML +=}. A node that was filled after it came is known by what it held when it left. */
    private boolean hasLookalike(Node node, Lookalikes shown) {
        return shown.has(element, node instanceof Element ? PaintLog.describe(node) : value);
    }

    private boolean isDrawn() {
        return !UNDRAWN.matcher(property).matches()
                || PageView.of(element.scope()).selectsBy(element, property);
    }

    /** True if its node is off the page: while it is being announced, that means that it took the node away. */
    public boolean removes() {
        return subject instanceof Node node && !node.isConnected();
    }

    /** The element, as a selector. */
    public String target() {
        return selectorOf(element);
    }

    /** Short, and not always unique: {@code #save}, {@code li.done}, {@code p}. */
    public static String selectorOf(Element element) {
        if (!element.id().isEmpty()) {
            return clip("#" + element.id());
        }
        List<String> classes = Names.words(element.attribute("class", ""));
        return clip(element.localName() + (classes.isEmpty() ? "" : "." + classes.get(0)));
    }

    /** Cuts text to the length that a write keeps. */
    static String clip(String text) {
        return clip(text, LONGEST_VALUE);
    }

    /** Cuts text to about that length, never inside a character. */
    public static String clip(String text, int length) {
        return text.length() <= length ? text : text.substring(0, text.offsetByCodePoints(length, -1)) + "…";
    }
}
