package dev.loopscope.browser.globals;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.CssNamespace;
import dev.loopscope.browser.page.css.StyleDeclaration;
import dev.loopscope.browser.page.css.sheets.StyleSheetList;
import dev.loopscope.browser.page.dom.Attr;
import dev.loopscope.browser.page.dom.CdataSection;
import dev.loopscope.browser.page.dom.CharacterData;
import dev.loopscope.browser.page.dom.Comment;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.DocumentFragment;
import dev.loopscope.browser.page.dom.DocumentType;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ProcessingInstruction;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.collections.HtmlCollection;
import dev.loopscope.browser.page.dom.collections.NamedNodeMap;
import dev.loopscope.browser.page.dom.collections.NodeList;
import dev.loopscope.browser.page.dom.collections.TokenList;
import dev.loopscope.browser.page.dom.custom.CustomElements;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.html.EventHandlers;
import dev.loopscope.browser.page.dom.markup.DomParser;
import dev.loopscope.browser.page.dom.markup.XmlSerializer;
import dev.loopscope.browser.page.dom.members.DomImplementation;
import dev.loopscope.browser.page.dom.observers.MutationObserver;
import dev.loopscope.browser.page.dom.observers.MutationRecord;
import dev.loopscope.browser.page.dom.ranges.AbstractRange;
import dev.loopscope.browser.page.dom.ranges.Range;
import dev.loopscope.browser.page.dom.ranges.StaticRange;
import dev.loopscope.browser.page.dom.traversal.NodeIterator;
import dev.loopscope.browser.page.dom.traversal.Traversal;
import dev.loopscope.browser.page.dom.traversal.TreeWalker;
import dev.loopscope.browser.page.loading.PageTransitionEvent;
import dev.loopscope.browser.page.rendering.DomRectList;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.web.Dispatch;
import java.util.Objects;

/** The DOM's part of the window. */
final class DomGlobals {
    private DomGlobals() {}

    static void declare(Members<Window> members) {
        members.getter("document", Window::document)
                .touching(Touch.PAGE, "document")
                .unforgeable("document")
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
                        NodeList.CLASS,
                        HtmlCollection.CLASS,
                        NamedNodeMap.CLASS,
                        TokenList.CLASS,
                        DomImplementation.CLASS)
                .exposes(
                        TreeWalker.CLASS,
                        NodeIterator.CLASS,
                        Traversal.FILTER,
                        MutationObserver.CLASS,
                        MutationRecord.CLASS)
                .hiddenValue("CSS", realm -> new CssNamespace())
                .exposes(CdataSection.TYPE, ProcessingInstruction.CLASS, PageTransitionEvent.CLASS)
                .with(StyleSheetList::expose)
                .exposes(AbstractRange.BASE, Range.CLASS, StaticRange.CLASS, DomRectList.CLASS)
                .exposes(DomParser.CLASS, XmlSerializer.CLASS, StyleDeclaration.CLASS)
                .with(Elements::declare)
                .with(CustomElements::declare)
                .with(EventHandlers::declareOnWindow);
    }
}
