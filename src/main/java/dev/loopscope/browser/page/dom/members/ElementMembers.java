package dev.loopscope.browser.page.dom.members;

import dev.loopscope.browser.page.animation.AnimationMembers;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Slots;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.custom.CustomElements;
import dev.loopscope.browser.page.dom.html.EventHandlers;
import dev.loopscope.browser.page.dom.markup.Markup;
import dev.loopscope.browser.page.dom.markup.Serializer;
import dev.loopscope.browser.page.input.pointer.Pointers;
import dev.loopscope.browser.page.measuring.Measurements;
import dev.loopscope.js.Call;
import dev.loopscope.js.Members;
import dev.loopscope.web.DomException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What script sees of {@link Element}. */
public final class ElementMembers {
    private ElementMembers() {}

    public static void declare(Members<Element> members) {
        members.getter("namespaceURI", element -> element.name().namespace())
                .getter("prefix", element -> element.name().prefix())
                .getter("localName", Element::localName)
                .getter("tagName", Element::nodeName)
                .with(Reflect.texts("id className=class slot"))
                .with(Reflect.tokens("classList", "class"))
                .with(Reflect.tokens("part", "part"))
                .with(Reflect.texts("elementTiming"))
                .with(Aria::declare)
                .with(EventHandlers::declareOnNodes)
                .with(Unscopables.of("after append before prepend remove replaceChildren replaceWith slot"))
                // Layout reports any zoom but 1.
                .getter("currentCSSZoom", element -> 1)
                .getter("customElementRegistry", CustomElements::of)
                .with(AttributeMembers::declare)
                .with(Measurements::declareOnElement)
                .with(AnimationMembers::declareOnElement)
                .with(Pointers::declare)
                .with(ParentMembers::declare)
                .with(ParentMembers::declareCollections)
                .with(ChildMembers::declare)
                .query("matches", 1, ElementMembers::matches)
                .query("webkitMatchesSelector", 1, ElementMembers::matches)
                .query("closest", 1, (element, call) -> ParentMembers.selectors(element, call)
                        .closest(element))
                .property(
                        "innerHTML",
                        Serializer::inner,
                        (element, value) -> Markup.setInner(element.content(), element, value))
                .property("outerHTML", Serializer::outer, Markup::setOuter)
                .query("getHTML", 0, Serializer::withShadowRoots)
                .action(
                        "setHTMLUnsafe",
                        1,
                        (element, call) -> Markup.setWithShadowRoots(element.content(), element, call))
                .action("insertAdjacentHTML", 2, ElementMembers::insertAdjacentHtml)
                .method(
                        "insertAdjacentElement",
                        2,
                        (element, call) -> insertAdjacent(element, call, parent -> call.peer(1, Element.CLASS)))
                .action("insertAdjacentText", 2, (element, call) -> {
                    Text text = new Text(element.document(), call.text(1));
                    insertAdjacent(element, call, parent -> text);
                })
                .method("attachShadow", 1, ShadowRoot::attach)
                .getter(
                        "shadowRoot",
                        element -> element.shadowRoot() != null
                                        && element.shadowRoot().isOpen()
                                ? element.shadowRoot()
                                : null)
                .getter("assignedSlot", Slots::openSlotOf);
    }

    private static boolean matches(Element element, Call call) {
        return ParentMembers.selectors(element, call).matches(element);
    }

    private static void insertAdjacentHtml(Element element, Call call) {
        String html = call.text(1);
        boolean besideRoot = element.parent() instanceof Document
                && Names.hasWord("beforebegin afterend", Names.lower(call.text(0)));
        if (besideRoot || insertAdjacent(element, call, parent -> Markup.fragment(parent, html)) == null) {
            throw DomException.of("NoModificationAllowedError", call.failure("The element has no parent."));
        }
    }

    /** Returns null if the place is beside an element that has no parent. */
    private static @Nullable Node insertAdjacent(Element element, Call call, UnaryOperator<Node> nodeForParent) {
        String where = Names.lower(call.text(0));
        Node before =
                switch (where) {
                    case "beforebegin" -> element;
                    case "afterbegin" -> element.firstChild();
                    case "beforeend" -> null;
                    case "afterend" -> element.nextSibling();
                    default ->
                        throw DomException.of(
                                "SyntaxError",
                                call.failure("The value provided ('" + call.text(0)
                                        + "') is not one of 'beforeBegin', 'afterBegin', 'beforeEnd', or 'afterEnd'."));
                };
        Node parent = where.equals("beforebegin") || where.equals("afterend") ? element.parent() : element;
        return parent == null ? null : NodeMembers.insert(call, parent, nodeForParent.apply(parent), before);
    }
}
