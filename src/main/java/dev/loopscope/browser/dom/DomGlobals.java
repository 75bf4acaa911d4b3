package dev.loopscope.browser.dom;

import dev.loopscope.browser.Window;
import dev.loopscope.browser.dom.custom.CustomElements;
import dev.loopscope.browser.dom.html.Elements;
import dev.loopscope.browser.dom.html.EventHandlers;
import dev.loopscope.browser.dom.markup.DomParser;
import dev.loopscope.browser.dom.markup.XmlSerializer;
import dev.loopscope.browser.dom.style.ConstructedSheet;
import dev.loopscope.browser.dom.style.CssNamespace;
import dev.loopscope.browser.dom.style.StyleDeclaration;
import dev.loopscope.browser.loading.PageTransitionEvent;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.web.events.Dispatch;
import java.util.Objects;

/** The DOM's part of the window. */
public final class DomGlobals {
    private DomGlobals() {}

    public static void declare(Members<Window> members) {
        members.getter("document", Window::document)
                .touching(Touch.PAGE, "document")
                .replaceable(
                        "event",
                        window -> Objects.<Object>requireNonNullElse(
                                Dispatch.currentEvent(window.realm()), JsValue.UNDEFINED))
                .exposes(Node.CLASS, Element.CLASS, Attr.CLASS, CharacterData.CLASS, Text.CLASS, Comment.CLASS)
                .exposes(
                        Document.CLASS,
                        Document.HTML_CLASS,
                        Document.XML_CLASS,
                        DocumentType.CLASS,
                        DocumentFragment.CLASS,
                        ShadowRoot.CLASS)
                .exposes(
                        NodeList.CLASS, HtmlCollection.CLASS, NamedNodeMap.CLASS, TokenList.CLASS, Implementation.CLASS)
                .exposes(
                        TreeWalker.CLASS,
                        NodeIterator.CLASS,
                        Traversal.FILTER,
                        MutationObserver.CLASS,
                        MutationRecord.CLASS)
                .value("CSS", realm -> new CssNamespace())
                .exposes(
                        CdataSection.TYPE,
                        ProcessingInstruction.CLASS,
                        PageTransitionEvent.CLASS,
                        ConstructedSheet.CLASS)
                .exposes(Range.ABSTRACT_CLASS, Range.CLASS)
                .exposes(DomParser.CLASS, XmlSerializer.CLASS, StyleDeclaration.CLASS)
                .with(Elements::declare)
                .with(CustomElements::declare)
                .with(EventHandlers::declareOnWindow);
    }
}
