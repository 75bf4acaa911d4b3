package dev.loopscope.browser.page.dom;

import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.dom.collections.LiveNodes;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.members.ElementMembers;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An <a href="https://dom.spec.whatwg.org/#interface-element">element</a>, and its attributes. Names given from Java are matched as they are. */
@Touches(Touch.PAGE)
public class Element extends Node {
    public static final HostClass<Element> CLASS =
            HostClass.of("Element", Element.class, Node.CLASS, ElementMembers::declare);

    private static final Name STYLE = Name.of(null, "style");
    private static final Attribute[] NO_ATTRIBUTES = {};

    /** The attributes that tie one element to another, and so outdate what is {@link Cached}. */
    private static final Set<String> LINKING = Set.of("id", "name", "form", "for", "type");

    private final Name name;

    /** Replaced when one comes or goes. */
    private Attribute[] attributes = NO_ATTRIBUTES;

    private @Nullable Declarations style;

    /** Script changed the style, and the attribute will be written when next read. Chromium's attribute order shows this. */
    private boolean styleIsAhead;

    @Nullable
    ShadowRoot shadowRoot;

    public Element(Document document, Name name) {
        super(document);
        this.name = forest().shared(name);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public final int nodeType() {
        return 1;
    }

    @Override
    public final String nodeName() {
        return foldsCase() ? Names.upper(name.qualified()) : name.qualified();
    }

    public final Name name() {
        return name;
    }

    public final String localName() {
        return name.local();
    }

    public boolean isHtml() {
        return false;
    }

    /** The customised built-in element that it was made as, if any. */
    public @Nullable String isValue() {
        return null;
    }

    /** True for an HTML element of that name. */
    public final boolean is(String localName) {
        return name.local().equals(localName) && isHtml();
    }

    /** True if script's names for it and its attributes are taken in lower case. */
    public final boolean foldsCase() {
        return isHtml() && document.isHtml();
    }

    public final String id() {
        return attribute("id", "");
    }

    /** True if that is its id or its name attribute. */
    public final boolean isCalled(String key) {
        return !key.isEmpty() && (key.equals(id()) || key.equals(attribute("name")));
    }

    public final boolean hasClass(String className) {
        String classes = attribute("class", "");
        return Names.hasWord(classes, className)
                || (!classes.isEmpty()
                        && isInQuirkyPage()
                        && Names.hasWord(Names.lower(classes), Names.lower(className)));
    }

    /** As a selector tests it. */
    public final boolean hasId(String wanted) {
        String own = id();
        return wanted.equals(own) || (wanted.equalsIgnoreCase(own) && isInQuirkyPage());
    }

    /** There classes and ids match in any case, and a length needs no unit. */
    private boolean isInQuirkyPage() {
        return document().isPage() && document().isInQuirksMode();
    }

    public boolean isIn(ElementState state) {
        return state == ElementState.DEFINED;
    }

    public final @Nullable ShadowRoot shadowRoot() {
        return shadowRoot;
    }

    /** True for a custom element whose class forbids it one. */
    public boolean refusesShadowRoot() {
        return false;
    }

    /** Where its markup's content goes: a template's fragment, or else itself. */
    public Node content() {
        return this;
    }

    /** The list must not be changed. */
    public final List<Attribute> attributes() {
        writeStyle();
        return attributes.length == 0 ? List.of() : Arrays.asList(attributes);
    }

    /** Tells each name and value. A changed style is among them, but is not written out, so script sees no trace of this. */
    public final void peekAttributes(BiConsumer<String, String> action) {
        for (Attribute attribute : attributes) {
            action.accept(attribute.name.qualified(), attribute.value);
        }
        if (styleIsAhead) {
            action.accept("style", inlineStyle().text());
        }
    }

    /** Unlike asking for the attributes, this writes no changed style out, so it may leave out "style". */
    public final void forEachAttributeName(Consumer<String> action) {
        for (Attribute attribute : attributes) {
            action.accept(attribute.name.qualified());
        }
    }

    public final @Nullable String attribute(String qualifiedName) {
        Attribute attribute = findAttribute(qualifiedName);
        return attribute == null ? null : attribute.value;
    }

    public final String attribute(String qualifiedName, String whenAbsent) {
        Attribute attribute = findAttribute(qualifiedName);
        return attribute == null ? whenAbsent : attribute.value;
    }

    public final boolean hasAttribute(String qualifiedName) {
        return findAttribute(qualifiedName) != null;
    }

    /** Null removes it. */
    public final void setAttribute(String qualifiedName, @Nullable String value) {
        Attribute attribute = findAttribute(qualifiedName);
        if (attribute != null) {
            change(attribute, value);
        } else if (value != null) {
            addAttribute(Name.of(null, qualifiedName), value);
        }
        forest().settle();
    }

    public final void setFlag(String qualifiedName, boolean present) {
        setAttribute(qualifiedName, present ? "" : null);
    }

    /** Adds one that it does not have yet. The caller {@linkplain Forest#settle settles}. */
    public final void addAttribute(Name attributeName, String value) {
        add(new Attribute(forest().shared(attributeName), value));
    }

    /** What its {@code style} attribute declares. Change it only inside {@link #changeStyle}. */
    public final Declarations inlineStyle() {
        if (style == null) {
            String text = attribute("style", "");
            meter().charge(Cost.MARKUP_CHARACTER, text.length());
            style = new Declarations();
            style.replaceAll(text, isInQuirkyPage());
        }
        return style;
    }

    /** Unlike asking for the attribute, this leaves the order of attributes alone. */
    public final boolean hasInlineStyle() {
        return style != null || hasAttribute("style");
    }

    /** The change returns whether it changed anything. */
    public final void changeStyle(Predicate<Declarations> change) {
        meter().chargeWork(Cost.DOM_STYLE);
        String old = forest().observers.wantOldValues() || watchesAttributes() ? attribute("style") : null;
        if (change.test(inlineStyle())) {
            styleIsAhead = true;
            announce(STYLE, old, watchesAttributes() ? attribute("style") : "");
            forest().settle();
        }
    }

    /** Tells rendering of a change that is in no attribute. */
    public final void stateChanged() {
        if (isConnected()) {
            document.tell(listener -> listener.stateChanged(this));
        }
    }

    /** As {@link #stateChanged}, for a change that shows only if a rule looks at it. */
    public final void pseudoClassChanged() {
        if (isConnected() && document.isPage()) {
            PageView.of(scope()).pseudoClassChanged(this);
        }
    }

    /** An attribute was added, set or removed. No script may run: see {@link Forest#afterChange}. */
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {}

    /** A parser has given it all of its attributes, which count as having come at once. */
    public void attributesParsed() {}

    /** True if {@link #attributeChanged} needs the true values of a changed inline style. */
    protected boolean watchesAttributes() {
        return false;
    }

    /** {@code moveBefore} has put it, or an ancestor, elsewhere in its document. It was connected throughout. */
    protected void moved() {}

    /** It has moved here from that document. */
    protected void adopted(Document old) {}

    /** Copies what a clone keeps beyond attributes. */
    protected void copyStateTo(Element copy) {}

    @Override
    protected final Element copyFor(Document owner) {
        Element copy = Elements.create(owner, name, isValue());
        attributes().forEach(attribute -> copy.addAttribute(attribute.name, attribute.value));
        copyStateTo(copy);
        return copy;
    }

    final void adoptAttributes() {
        for (Attribute attribute : attributes) {
            if (attribute.node != null) {
                attribute.node.document = document;
            }
        }
    }

    final @Nullable Node hostedTree() {
        return content() != this ? content() : shadowRoot;
    }

    public final boolean hasUnwrittenStyle() {
        return styleIsAhead && Stream.of(attributes).noneMatch(attribute -> attribute.name.equals(STYLE));
    }

    public final @Nullable Attribute findAttribute(String qualifiedName) {
        if (styleIsAhead && qualifiedName.equals("style")) {
            writeStyle();
        }
        if (attributes.length > 16) {
            meter().charge(Cost.ELEMENT_SCANNED, attributes.length);
        }
        for (Attribute attribute : attributes) {
            if (attribute.name.qualified().equals(qualifiedName)) {
                return attribute;
            }
        }
        return null;
    }

    public final @Nullable Attribute findAttribute(@Nullable String namespace, String localName) {
        meter().charge(Cost.ELEMENT_SCANNED, attributes.length);
        return attributes().stream()
                .filter(attribute -> attribute.name.is(namespace, localName))
                .findFirst()
                .orElse(null);
    }

    public final void add(Attribute attribute) {
        beforeChange(attribute.name);
        store(attribute);
        afterChange(attribute.name, null, attribute.value);
    }

    /** Puts one attribute in the place of another with its name, as one change. */
    final void replace(Attribute old, Attribute attribute) {
        beforeChange(old.name);
        attributes = Stream.of(attributes)
                .map(each -> each == old ? attribute : each)
                .toArray(Attribute[]::new);
        if (old.node != null) {
            old.node.element = null;
        }
        afterChange(attribute.name, old.value, attribute.value);
    }

    /** Null removes it. */
    public final void change(Attribute attribute, @Nullable String value) {
        String old = attribute.value;
        beforeChange(attribute.name);
        if (value != null) {
            attribute.value = value;
        } else {
            attributes =
                    Stream.of(attributes).filter(other -> other != attribute).toArray(Attribute[]::new);
            if (attribute.node != null) {
                attribute.node.element = null;
            }
        }
        afterChange(attribute.name, old, value);
    }

    private void store(Attribute attribute) {
        attributes = Arrays.copyOf(attributes, attributes.length + 1);
        attributes[attributes.length - 1] = attribute;
    }

    private void beforeChange(Name changed) {
        meter().chargeWork(Cost.DOM_ATTRIBUTE);
        LiveNodes.beforeAttributeChange(this);
        Slots.renaming(this, changed.qualified());
    }

    private void afterChange(Name changed, @Nullable String old, @Nullable String value) {
        String key = changed.qualified();
        LiveNodes.afterAttributeChange(this);
        forest().hasFormAttributes |= key.equals("form");
        if (key.equals("style")) {
            style = null;
            styleIsAhead = false;

        } else if (parent != null && LINKING.contains(key)) {
            forest().version++;
            document.renamed(this, key, old, value);
        }
        Slots.renaming(this, key);
        ElementReference.attributeChanged(this, key);
        document.changeCount++;
        announce(changed, old, value);
    }

    private void announce(Name changed, @Nullable String old, @Nullable String value) {
        forest().observers.attributeChanged(this, changed, old);
        attributeChanged(changed, old, value);
        if (isConnected()) {
            document.tell(listener -> listener.attributeChanged(this, changed.qualified(), old));
        }
    }

    private void writeStyle() {
        if (styleIsAhead) {
            styleIsAhead = false;
            Attribute attribute = findAttribute("style");
            if (attribute == null) {
                store(new Attribute(STYLE, inlineStyle().text()));
            } else {
                attribute.value = inlineStyle().text();
            }
        }
    }
}
