package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.css.StyleDeclaration;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.custom.CustomElements;
import dev.loopscope.browser.page.dom.custom.CustomState;
import dev.loopscope.browser.page.dom.forms.ElementInternals;
import dev.loopscope.browser.page.dom.forms.FormControl;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.input.Clicks;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.browser.page.measuring.Measurements;
import dev.loopscope.browser.page.overlays.Popover;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#htmlelement">HTMLElement</a>. Elements that only reflect attributes need no subclass. */
@Touches(Touch.PAGE)
public class HtmlElement extends Element {
    public static final HostClass<HtmlElement> CLASS =
            HostClass.of("HTMLElement", HtmlElement.class, Element.CLASS, members -> members.constructor(
                            0, call -> CustomElements.constructAs("HTMLElement", call))
                    .with(GlobalAttributes::declare)
                    .property("contentEditable", HtmlElement::contentEditable, HtmlElement::setContentEditable)
                    .getter("isContentEditable", HtmlElement::isContentEditable)
                    .property(
                            "innerText",
                            InnerText::of,
                            (element, value) -> Tree.replaceAll(element, InnerText.nodesFor(element, value)))
                    .property("outerText", InnerText::of, InnerText::replace)
                    .with(Measurements::declareOnHtml)
                    .with(Clicks::declare)
                    .method("attachInternals", 0, ElementInternals::attach)
                    .with(Popover::declare)
                    .with(HtmlElement::declareShared));

    private final HostClass<?> type;
    private @Nullable CustomState custom;
    private @Nullable Popover popover;

    public HtmlElement(Document document, Name name, HostClass<?> type) {
        super(document, name);
        this.type = type;
    }

    /** What HTML and SVG elements both have. */
    static <T extends Element> void declareShared(Members<T> members) {
        members.getter("dataset", element -> element.companion("dataset", Dataset.class, () -> new Dataset(element)))
                .with(GlobalAttributes::declareNonce)
                .with(Reflect.flags("autofocus"))
                .property(
                        "tabIndex",
                        HtmlElement::tabIndex,
                        (element, value) -> element.setAttribute("tabindex", Integer.toString(value.toInt32())))
                .with(StyleDeclaration::declareInline)
                .with(Focus::declare)
                .with(EventHandlers::declare);
    }

    public static int tabIndex(Element element) {
        boolean focusable = Names.hasWord(
                        "a area audio button frame iframe input object select textarea video", element.localName())
                || (element.is("summary")
                        && element.parent() instanceof DetailsElement details
                        && details.summary() == element)
                || (element instanceof HtmlElement html
                        && Names.hasWord("true plaintext-only", html.contentEditable())
                        && !html.isInEditableParent());
        return Reflect.integer(element, "tabindex", focusable ? 0 : -1);
    }

    @Override
    public final HostClass<?> hostClass() {
        return type;
    }

    @Override
    public final boolean isHtml() {
        return true;
    }

    /** Null unless its name or its {@code is} makes it a custom element, defined yet or not. */
    public final @Nullable CustomState custom() {
        return custom;
    }

    @Override
    public final @Nullable String isValue() {
        return custom == null || custom.name.equals(localName()) ? null : custom.name;
    }

    public final void setCustom(CustomState custom) {
        this.custom = custom;
    }

    public final Popover popover() {
        if (popover == null) {
            popover = new Popover(this);
        }
        return popover;
    }

    /** True for a form control, fieldset or option that is disabled, by itself or by an ancestor. */
    public boolean isDisabled() {
        return false;
    }

    public final boolean isInEditableParent() {
        return parent() instanceof HtmlElement above && above.isContentEditable();
    }

    public final boolean isContentEditable() {
        Element holder = this;
        while (holder instanceof HtmlElement html && html.contentEditable().equals("inherit")) {
            meter().chargeStep(Cost.DOM_VISIT);
            holder = holder.parentElement();
        }
        return holder instanceof HtmlElement html && !html.contentEditable().equals("false");
    }

    @Override
    public boolean isIn(ElementState state) {
        return switch (state) {
            case DEFINED -> custom == null || custom.isDefined();
            case DISABLED -> isDisabled();
            case INDETERMINATE -> is("progress") && !hasAttribute("value");
            case POPOVER_OPEN -> popover != null && popover.isOpen();
            case READ_WRITE -> isContentEditable();
            default -> false;
        };
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        EventHandlers.setFromAttribute(this, attribute.qualified(), value, null);
        if (custom != null) {
            custom.attributeChanged(attribute, old, value);
        }
        if (popover != null) {
            popover.typeChanged();
        }
        // Hidden by this attribute, it loses focus at once. Hidden by a style, it keeps focus until the next frame.
        if (value != null
                && document().focusedElement() == this
                && attribute.qualified().equals("hidden")) {
            forest().afterChange(() -> Focus.blur(this));
        }
    }

    @Override
    protected final boolean watchesAttributes() {
        return custom != null;
    }

    @Override
    protected void connectionChanged() {
        if (popover != null && !isConnected()) {
            popover.removed();
        }
        if (custom != null) {
            custom.connectionChanged();
        }
    }

    @Override
    protected void moved() {
        if (custom != null) {
            custom.moved();
        }
    }

    @Override
    public final boolean refusesShadowRoot() {
        return custom != null && CustomElements.disables(this, "shadow");
    }

    @Override
    protected final void adopted(Document old) {
        if (custom != null) {
            custom.adopted(old);
        }
    }

    @Override
    protected @Nullable Activation activationFor(Event event) {
        return is("summary")
                        && parent() instanceof DetailsElement details
                        && !comesThrough(event, inner -> FormControl.isControl(inner) || inner.is("label"))
                ? () -> details.toggleBy(this)
                : null;
    }

    /** True if the event's target is such an element inside this one, or lies in one. */
    protected final boolean comesThrough(Event event, Predicate<Element> test) {
        for (Node node = event.target() instanceof Node target ? target : null;
                node != null && node != this;
                node = node.parent()) {
            if (node instanceof Element inner && test.test(inner)) {
                return true;
            }
        }
        return false;
    }

    public final String contentEditable() {
        return "".equals(attribute("contenteditable"))
                ? "true"
                : Reflect.keyword(this, "contenteditable", "inherit", "true false plaintext-only");
    }

    private void setContentEditable(JsValue value) {
        String given = value.toText();
        String keyword = Names.lower(given);
        if (!Names.words("true false plaintext-only inherit").contains(keyword)) {
            throw DomException.of(
                    "SyntaxError",
                    "Failed to set the 'contentEditable' property on 'HTMLElement': The value provided ('" + given
                            + "') is not one of 'true', 'false', 'plaintext-only', or 'inherit'.");
        }
        setAttribute("contenteditable", keyword.equals("inherit") ? null : keyword);
    }
}
