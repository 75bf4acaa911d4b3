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
    /** No frame came between the two, so the user never saw the first. */
    public record Overwritten(Write unseen, Write by) {}

    /** True if it took a node away. Ask while it is being announced. */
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
            return PaintLog.clip("#" + element.id());
        }
        List<String> classes = Names.words(element.attribute("class", ""));
        return PaintLog.clip(element.localName() + (classes.isEmpty() ? "" : "." + classes.get(0)));
    }
}
