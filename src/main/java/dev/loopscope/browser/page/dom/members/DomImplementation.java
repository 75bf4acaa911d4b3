package dev.loopscope.browser.page.dom.members;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.DocumentType;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.web.DomException;
import java.util.Objects;

/** <a href="https://dom.spec.whatwg.org/#interface-domimplementation">DOMImplementation</a>: makes documents that have no page. */
public final class DomImplementation extends HostObject {
    public static final HostClass<DomImplementation> CLASS =
            HostClass.of("DOMImplementation", DomImplementation.class, null, members -> members.method(
                            "createHTMLDocument", 0, DomImplementation::createHtmlDocument)
                    .method("createDocument", 2, DomImplementation::createDocument)
                    .method("createDocumentType", 3, DomImplementation::createDocumentType)
                    .query("hasFeature", 0, (self, call) -> true));

    private final Document owner;

    DomImplementation(Document owner) {
        this.owner = owner;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private Document createHtmlDocument(Call call) {
        Document document = new Document(owner.scope(), Document.HTML_TYPE, false).withSkeleton();
        if (!call.arg(0).isUndefined()) {
            DocumentMembers.setTitle(document, call.text(0));
        }
        return document;
    }

    private DocumentType createDocumentType(Call call) {
        String name = call.text(0);
        if (name.chars().anyMatch(c -> Names.isSpace((char) c) || c == 0 || c == '>')) {
            throw DomException.of(
                    "InvalidCharacterError",
                    call.failure("The provided doctype name ('" + name + "') contains an invalid character."));
        }
        return new DocumentType(owner, name, call.text(1), call.text(2));
    }

    private Document createDocument(Call call) {
        String type =
                switch (Objects.toString(Name.namespaceOf(call.arg(0)), "")) {
                    case Names.HTML -> Document.XHTML_TYPE;
                    case Names.SVG -> "image/svg+xml";
                    default -> "application/xml";
                };
        Document document = new Document(owner.scope(), type, false);
        if (!call.arg(2).isNullish()) {
            Tree.append(document, call.peer(2, DocumentType.CLASS));
        }
        if (!Reflect.nullAsEmpty(call.arg(1)).isEmpty()) {
            Tree.append(document, Elements.create(document, Name.from(call, Names::isElementName), null));
        }
        return document;
    }
}
