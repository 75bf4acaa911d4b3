package dev.loopscope.browser.page.input.pointer;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.html.GlobalAttributes;
import dev.loopscope.browser.page.dom.markup.Serializer;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.input.DataTransfer;
import dev.loopscope.browser.page.input.Gesture;
import dev.loopscope.browser.page.input.UiEvent;
import dev.loopscope.browser.page.input.hit.Spot;
import dev.loopscope.web.Unsupported;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#drag-and-drop-processing-model">One drag</a> of a draggable element. */
final class DragAndDrop {
    private final Pointer pointer;
    private final Element source;
    private final DataTransfer data = new DataTransfer();
    private String allowed = "uninitialized";
    private @Nullable Element over;

    /** What a drop would do now. */
    private String operation = "none";

    private DragAndDrop(Pointer pointer, Element source) {
        this.pointer = pointer;
        this.source = source;
    }

    /** Null if nothing that was pressed is draggable, or {@code dragstart} was cancelled. */
    static @Nullable DragAndDrop start(Gesture gesture, Pointer pointer, List<Node> pressed, Spot origin) {
        Element source = pressed.stream()
                .filter(node -> node instanceof Element element
                        && element.isConnected()
                        && GlobalAttributes.isDraggable(element))
                .map(Element.class::cast)
                .findFirst()
                .orElse(null);
        if (source == null) {
            return null;
        }
        DragAndDrop drag = new DragAndDrop(pointer, source);
        String address =
                source.is("img") ? Reflect.url(source, "src") : source.is("a") ? Reflect.url(source, "href") : "";
        if (!address.isEmpty()) {
            drag.data.put("text/uri-list", address);
            if (source.is("a")) {
                drag.data.put("text/plain", address);
            }
            drag.data.put("text/html", markupOf(source, address));
            if (source.is("img")) {
                drag.data.addImageFile(source);
            }
        }
        Spot now = pointer.spot;
        pointer.spot = origin;
        boolean starts = drag.fire(gesture, "dragstart", source, null);
        pointer.spot = now;
        drag.allowed = drag.data.effectAllowed();
        return starts ? drag : null;
    }

    /** Chromium writes the address out in full. */
    private static String markupOf(Element source, String address) {
        String name = source.is("a") ? "href" : "src";
        String markup = Serializer.outer(source);
        return markup.replaceFirst(
                " " + name + "=\"[^\"]*", Matcher.quoteReplacement(" " + name + "=\"" + address.replace("&", "&amp;")));
    }

    void move(Gesture gesture) {
        fire(gesture, "drag", source, null);
        Element under = pointer.spot.under(source.document());
        Element before = over;
        over = under;
        if (under != null && under != before) {
            fire(gesture, "dragenter", under, before);
        }
        if (before != null && under != before) {
            fire(gesture, "dragleave", before, under);
        }
        boolean accepts = under != null && !fire(gesture, "dragover", under, null);
        operation = accepts && allows(data.dropEffect()) ? data.dropEffect() : "none";
    }

    void drop(Gesture gesture) {
        if (over != null && operation.equals("none")) {
            if (over.isIn(ElementState.READ_WRITE) && !data.plainText().isEmpty()) {
                Unsupported.note(source.scope(), "dropping text into a field");
            }
            fire(gesture, "dragleave", over, null);
        } else if (over != null) {
            fire(gesture, "drop", over, null);
        }
        fire(gesture, "dragend", source, null);
    }

    private boolean allows(String effect) {
        return Names.hasWord("uninitialized all", allowed)
                || Names.lower(allowed).contains(effect);
    }

    private boolean fire(Gesture gesture, String type, Element target, @Nullable Element related) {
        boolean asksTarget = Names.hasWord("dragenter dragover", type);
        data.setAccess(DataTransfer.Access.WRITE);
        data.setEffectAllowed(allowed.equals("uninitialized") && (asksTarget || related != null) ? "all" : allowed);
        data.setDropEffect(
                asksTarget
                        ? Stream.of("copy", "move", "link")
                                .filter(this::allows)
                                .findFirst()
                                .orElse("none")
                        : Names.hasWord("drop dragend", type) ? operation : "none");
        data.setAccess(
                type.equals("dragstart")
                        ? DataTransfer.Access.WRITE
                        : type.equals("drop") ? DataTransfer.Access.READ : DataTransfer.Access.TYPES);
        UiEvent event = pointer.event(type, target).with("dataTransfer", data).with("relatedTarget", related);
        return type.equals("drag") ? gesture.fireUntimed(target, event) : gesture.fire(target, event, null);
    }
}
