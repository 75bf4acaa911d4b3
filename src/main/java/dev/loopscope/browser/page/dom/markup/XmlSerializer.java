package dev.loopscope.browser.page.dom.markup;

import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;

/** <a href="https://html.spec.whatwg.org/#xmlserializer">XMLSerializer</a>. */
public final class XmlSerializer extends HostObject {
    public static final HostClass<XmlSerializer> CLASS = HostClass.of(
            "XMLSerializer", XmlSerializer.class, null, members -> members.constructor(0, call -> new XmlSerializer())
                    .query(
                            "serializeToString",
                            1,
                            (serializer, call) -> Serializer.outer(call.peer(0, Node.CLASS), true)));

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
