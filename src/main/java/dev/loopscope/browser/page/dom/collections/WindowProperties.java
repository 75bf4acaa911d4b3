package dev.loopscope.browser.page.dom.collections;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.frames.Frames;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#named-access-on-the-window-object">Named access</a>: frames and elements as globals, behind all real ones. */
@Touches(Touch.PAGE)
public final class WindowProperties extends HostObject implements HostObject.Named {
    private static final HostClass<WindowProperties> CLASS =
            HostClass.of("WindowProperties", WindowProperties.class, null, members -> {});

    private final Document document;

    private WindowProperties(Document document) {
        this.document = document;
    }

    /** Slips in behind the window's prototype. A run with no document never pays for the lookups. */
    public static void install(Document document) {
        JsValue prototype = document.scope().realm().global().prototype();
        JsValue properties = new WindowProperties(document).toJs();
        properties.setPrototype(prototype.prototype());
        prototype.setPrototype(properties);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public @Nullable Object named(String name) {
        HostObject frame = Frames.named(document.scope().context(), name, document.scope());
        if (frame != null) {
            return frame;
        }
        int count = document.ids().count(name) + document.names().count(name);
        if (count <= 1) {
            return document.ids().count(name) == 1
                    ? document.ids().first(name)
                    : document.names().first(name);
        }
        HtmlCollection all = HtmlCollection.of(
                document,
                "#" + name,
                element -> document.ids().has(element, name) || document.names().has(element, name));
        return all.length() == 1 ? all.item(0) : all;
    }
}
