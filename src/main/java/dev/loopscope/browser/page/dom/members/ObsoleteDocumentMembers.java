package dev.loopscope.browser.page.dom.members;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.collections.HtmlCollection;
import dev.loopscope.js.Members;
import java.util.Optional;
import java.util.function.Consumer;

/** What a document keeps <a href="https://html.spec.whatwg.org/#other-elements,-attributes-and-apis">for old pages</a>. */
final class ObsoleteDocumentMembers {
    private ObsoleteDocumentMembers() {}

    static void declare(Members<Document> members) {
        members.getter("inputEncoding", document -> "UTF-8")
                .getter("rootElement", DocumentMembers::svgRoot)
                .getter(
                        "anchors",
                        document -> HtmlCollection.of(
                                document, "anchors", element -> element.is("a") && element.hasAttribute("name")))
                .getter("applets", document -> HtmlCollection.of(document, "applets", element -> false))
                .getter("embeds", ObsoleteDocumentMembers::embeds)
                .getter("plugins", ObsoleteDocumentMembers::embeds)
                .with(ofBody("fgColor", "text"))
                .with(ofBody("linkColor", "link"))
                .with(ofBody("vlinkColor", "vlink"))
                .with(ofBody("alinkColor", "alink"))
                .with(ofBody("bgColor", "bgcolor"));
        // The standard says that these do nothing.
        Names.words("clear captureEvents releaseEvents")
                .forEach(name -> members.action(name, 0, (document, call) -> {}));
    }

    private static HtmlCollection embeds(Document document) {
        return HtmlCollection.of(document, "embeds", element -> element.is("embed"));
    }

    private static Consumer<Members<Document>> ofBody(String property, String attribute) {
        return members -> members.property(
                property,
                document ->
                        body(document).map(body -> body.attribute(attribute)).orElse(""),
                (document, value) ->
                        body(document).ifPresent(body -> body.setAttribute(attribute, Reflect.nullAsEmpty(value))));
    }

    private static Optional<Element> body(Document document) {
        return Optional.ofNullable(document.body()).filter(body -> body.is("body"));
    }
}
