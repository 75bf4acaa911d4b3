package dev.loopscope.browser.page.rendering;

import static dev.loopscope.browser.page.rendering.Write.clip;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.input.Controls;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.rendering.Write.Slot;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.Job;
import dev.loopscope.result.Paint;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The changes that wait for the next frame. It tells of each {@link Write}, and of each that is overwritten first. */
final class PaintLog {
    private static final int MOST_LISTED = 20;
    private static final int MOST_FOLLOWED = 5000;

    private static final String STYLE = "style.";

    record ClassName(Element element, String name) {}

    private final Window window;
    private final Set<Slot> listed = new LinkedHashSet<>();

    /** By the slot, class name or inserted node that it wrote. */
    private Map<Object, Write> unseen = new HashMap<>();

    PaintLog(Window window) {
        this.window = window;
    }

    void inserted(Node node) {
        Element parent = Box.containerOf(node);
        if (parent != null) {
            write(parent, node instanceof Text ? "text" : "children", describe(node), node);
        }
    }

    void removed(Node node, Node oldParent) {
        if (oldParent instanceof Element parent) {
            write(parent, node instanceof Text ? "text" : "children", "", node);
        }
    }

    void attributeChanged(Element element, String name, @Nullable String old) {
        if (name.equals("style")) {
            compareStyle(element);
        } else if (name.equals("class")) {
            Set<String> before = new LinkedHashSet<>(Names.words(Objects.requireNonNullElse(old, "")));
            Set<String> after = new LinkedHashSet<>(Names.words(element.attribute(name, "")));
            String value = clip(element.attribute(name, ""));
            Stream.concat(before.stream(), after.stream())
                    .filter(word -> before.contains(word) != after.contains(word))
                    .forEach(word -> write(element, name, value, new ClassName(element, word)));
        } else if (!Objects.equals(old, element.attribute(name))) {
            write(element, name, currentValue(element, name), new Slot(element, name));
        }
    }

    void stateChanged(Element element) {
        String property = Controls.shownProperty(element);
        if (property != null) {
            String value = currentValue(element, property);
            if (!value.equals(Box.of(element).written().put(property, value))) {
                write(element, property, value, new Slot(element, property));
            }
        }
    }

    /** What the frame shows, with the values that things have now. */
    List<Paint> take() {
        List<Paint> painted = listed.stream()
                .filter(slot -> slot.element().isConnected())
                .map(slot -> new Paint(
                        Write.selectorOf(slot.element()),
                        slot.property(),
                        currentValue(slot.element(), slot.property())))
                .filter(paint -> !paint.value().equals("initial"))
                .toList();
        listed.clear();
        unseen = new HashMap<>();
        return painted;
    }

    private void compareStyle(Element element) {
        Map<String, String> now = Box.inlineStyleOf(element);
        Map<String, String> known = Box.of(element).written();
        for (String property : List.copyOf(known.keySet())) {
            if (property.startsWith(STYLE) && !now.containsKey(property)) {
                known.remove(property);
                write(element, property, "", new Slot(element, property));
            }
        }
        now.forEach((property, value) -> {
            if (!value.equals(known.put(property, value))) {
                write(element, property, clip(value), new Slot(element, property));
            }
        });
    }

    /** A change with no site is the parser's or the user's own. */
    private void write(Element element, String property, String value, Object what) {
        Site site = window.meter().site();
        Job job = window.agent().currentJob();
        if (site == null && Box.styleOf(element) == null) {
            Element body = window.document().body();
            list(new Slot(body == null ? element : body, "children"));
            return;
        }
        list(new Slot(element, property));
        if (site == null || job == null) {
            unseen.remove(what);
            return;
        }
        Write write = new Write(
                element, property, value, what, job, site, window.agent().now());
        window.recorder().emit(write);
        Write earlier = unseen.isEmpty() ? null : unseen.remove(what);
        // A hidden page shows nothing anyway.
        if (!write.removes()
                && unseen.size() < MOST_FOLLOWED
                && !window.rendering().isHidden()) {
            unseen.put(what, write);
        }
        if (earlier != null && !earlier.value().equals(value)) {
            window.recorder().emit(new Write.Overwritten(earlier, write));
        }
    }

    private void list(Slot slot) {
        if (listed.size() < MOST_LISTED) {
            listed.add(slot);
        }
    }

    static String currentValue(Element element, String property) {
        if (property.equals(Controls.shownProperty(element))) {
            return clip(Controls.shownValue(element));
        }
        return clip(
                switch (property) {
                    case "text" -> firstText(element);
                    case "children" -> countOf(element);
                    default ->
                        property.startsWith(STYLE)
                                ? element.inlineStyle().get(property.substring(STYLE.length()))
                                : element.attribute(property, Write.ABSENT);
                });
    }

    private static String countOf(Element element) {
        int count = 0;
        for (Element child = element.firstElementChild(); child != null; child = child.nextElementSibling()) {
            count++;
        }
        return count == 1 ? "1 element" : count + " elements";
    }

    static String describe(Node node) {
        return node instanceof Element element ? "<" + element.localName() + ">" + firstText(node) : firstText(node);
    }

    /** The start of its text, found in a bounded number of steps. */
    private static String firstText(Node top) {
        String text = "";
        Node node = top;
        for (int steps = 0; node != null && steps < MOST_LISTED && text.length() < Write.LONGEST_VALUE; steps++) {
            if (node instanceof Text part) {
                text = text.isEmpty() ? clip(part.data()) : clip(text + clip(part.data()));
            }
            node = node.following(top);
        }
        return text;
    }
}
