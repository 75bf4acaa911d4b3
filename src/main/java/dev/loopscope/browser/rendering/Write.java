package dev.loopscope.browser.rendering;

import dev.loopscope.browser.dom.Element;
import dev.loopscope.browser.dom.Names;
import dev.loopscope.browser.dom.Node;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.Job;
import java.util.List;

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

    /** The value of an attribute that was removed. */
    public static final String ABSENT = "(absent)";

    /** One thing about an element that can change. */
    public record Slot(Element element, String property) {}

    /** No frame came between the two, so the user never saw the first. */
    public record Overwritten(Write unseen, Write by) {}

    public Slot slot() {
        return new Slot(element, property);
    }

    /** True if the element has a child like the one that this added, as after {@code innerHTML +=}. */
    public boolean hasLookalike() {
        return subject instanceof Node
                && element.childList().stream()
                        .anyMatch(child -> PaintLog.describe(child).equals(value));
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
