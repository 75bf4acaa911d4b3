package dev.loopscope.browser.page.dom.markup;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.meter.Cost;
import java.util.Set;

/** <a href="https://html.spec.whatwg.org/#domparser">DOMParser</a>. */
public final class DomParser extends HostObject {
    public static final HostClass<DomParser> CLASS =
            HostClass.of("DOMParser", DomParser.class, null, members -> members.constructor(0, call -> new DomParser())
                    .method("parseFromString", 2, (parser, call) -> parse(call)));

    private static final Set<String> TYPES =
            Set.of(Document.HTML_TYPE, "text/xml", "application/xml", Document.XHTML_TYPE, "image/svg+xml");

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static Document parse(Call call) {
        String markup = call.text(0);
        String type = call.text(1);
        if (!TYPES.contains(type)) {
            throw call.typeError("The provided value '" + type + "' is not a valid enum value of type SupportedType.");
        }
        Document document = new Document(Window.of(call.realm()), type, false);
        document.setUrl(document.scope().url());
        fill(document, markup);
        return document;
    }

    /** Returns false for XML that is not well formed. */
    public static boolean fill(Document document, String markup) {
        if (!document.isHtml()) {
            return XmlBuilder.fill(document, markup);
        }
        document.meter().charge(Cost.MARKUP_CHARACTER, markup.length());
        new NodeBuilder(document, ParsedHtml.ofDocument(markup), false).buildAll();
        return true;
    }
}
