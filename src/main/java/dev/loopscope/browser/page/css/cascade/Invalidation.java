package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.selectors.Dependency;
import dev.loopscope.browser.page.css.selectors.Keys;
import dev.loopscope.browser.page.css.sheets.OwnedSheets;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.PseudoElement;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.forms.FormControl;
import dev.loopscope.browser.page.dom.forms.SelectElement;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.svg.Presentation;
import dev.loopscope.browser.page.svg.SvgStyles;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Hears of changes to a page, and puts each as some {@linkplain Dependency features} of some elements, for the {@link Marks}. */
public final class Invalidation {
    /** The attributes that the browser's own styles look at. */
    private static final Set<String> PRESENTATIONAL = Set.of(
            "style", "hidden", "open", "href", "popover", "dir", "controls", "contenteditable", "disabled", "multiple");

    /** The attributes, and the elements, that the state of descendants follows from. */
    private static final Set<String> INHERITED_ATTRIBUTES = Set.of("lang", "dir", "contenteditable");

    private static final Set<String> GROUPS_OF_CONTROLS = Set.of("fieldset", "select", "optgroup");

    private final Sheets sheets;
    final Marks marks;

    /** The attributes that some {@code content} has shown. */
    private final Set<String> inContent = new HashSet<>(0);

    Invalidation(Sheets sheets) {
        this.sheets = sheets;
        this.marks = new Marks(sheets);
    }

    /** The node has come or gone with all its descendants. */
    public void moved(Node top, Node parent) {
        boolean hasControls = false;
        for (Node node = top; node != null; node = Tree.followingThroughShadows(node, top)) {
            if (node.rendered() instanceof Box box) {
                box.generated().forEach(PseudoElement::discard);
            }
            node.setRendered(null);
            if (node instanceof Element element) {
                hasControls |= isPartOfForms(element);
                if (element.shadowRoot() != null) {
                    ownersChanged(element.shadowRoot());
                }
                if (element.is("slot")) {
                    slotsChanged(parent.root());
                }
                if (OwnedSheets.isOwner(element)) {
                    ownersChanged(parent.root());
                    OwnedSheets.of(element.scope()).moved(element);
                } else if (element.isConnected() && element.hasInlineStyle()) {
                    Box.of(element).written().putAll(Box.inlineStyleOf(element));
                }
            }
        }
        if (top instanceof Element element && element.isConnected()) {
            outdateSubtree(element);
        } else if (top instanceof Element element) {
            marks.forget(element);
        }
        if (parent instanceof Element element) {
            contentChanged(element);
            marks.assignmentChanged(element);
            if (element.is("details") && top instanceof Element child && child.is("summary")) {
                outdateSubtree(element);
            }
        }
        if (top instanceof Element) {
            marks.childElementsChanged(parent);
        }
        if (hasControls) {
            marks.spread(parent.root(), Dependency.FORM);
            optionsChanged(parent);
        }
    }

    public void attributeChanged(Element element, String name, @Nullable String old) {
        if (OwnedSheets.isOwner(element)) {
            sheets.outdate(element.root());
            OwnedSheets.of(element.scope()).attributeChanged(element, name);
        }
        if (name.equals("name") && element.is("slot")) {
            slotsChanged(element.root());
        } else if (name.equals("slot") || name.equals("part") || name.equals("exportparts")) {
            outdateSubtree(element);
            marks.assignmentChanged(element.parentElement());
        }
        if (PRESENTATIONAL.contains(name)
                || PresentationalHints.ATTRIBUTES.contains(name)
                || Presentation.isStyle(element, name)
                || SvgStyles.isAnimatedGeometry(element, name)
                || inContent.contains(name)) {
            marks.outdate(element).allDescendants |= (element.is("details") && name.equals("open"))
                    || (element.is("table") && PresentationalHints.FOR_CELLS.contains(name));
        }
        marks.changed(element, Keys.ofAttribute(name));
        String before = Objects.requireNonNullElse(old, "");
        if (name.equals("class")) {
            classesChanged(element, before);
        } else if (!name.equals("style")) {
            stateChanged(element);
        }
        if (name.equals("id")) {
            marks.changed(element, Keys.ofId(before));
            marks.changed(element, Keys.ofId(element.id()));
        } else if (INHERITED_ATTRIBUTES.contains(name)) {
            marks.spread(element, Dependency.STATE);
        }
    }

    public void stateChanged(Element element) {
        ShadowRoot shadow = element.shadowRoot();
        // It has a new shadow root, or script has assigned its slots.
        if (shadow != null && (shadow.firstChild() == null || shadow.options().manual())) {
            slotsChanged(shadow);
        }
        if (element.is("link")) {
            sheets.outdate(element.root());
        }
        marks.changed(element, Dependency.STATE);
        if (GROUPS_OF_CONTROLS.contains(element.localName())) {
            marks.spread(element, Dependency.STATE);
        }
        if (isPartOfForms(element)) {
            marks.spread(element.root(), Dependency.FORM);
        }
        if (element.is("option") || element.is("optgroup")) {
            optionsChanged(element);
        }
    }

    public void attentionChanged(Element element) {
        marks.changed(element, Dependency.ATTENTION);
    }

    /** The page's address has another fragment. */
    public void targetChanged(Document document) {
        marks.spread(document, Dependency.TARGET);
    }

    public void outdateSubtree(Element top) {
        marks.outdate(top).allDescendants = true;
    }

    private void ownersChanged(Node tree) {
        sheets.outdate(tree);
        OwnedSheets.of(tree.scope()).ownersChanged(tree);
    }

    /** The host's children may be in other slots, and so inherit from others. */
    private void slotsChanged(Node tree) {
        if (tree instanceof ShadowRoot shadow && shadow.isConnected()) {
            outdateSubtree(shadow.host());
        }
    }

    void watchForContent(String attribute) {
        inContent.add(attribute);
    }

    private void contentChanged(Element parent) {
        if (parent.localName().equals("style")) {
            sheets.outdate(parent.root());
            OwnedSheets.of(parent.scope()).forgetIfOutdated(parent);
        }
        marks.changed(parent, Dependency.EMPTY);
        if (isPartOfForms(parent)) {
            stateChanged(parent);
        }
    }

    /** A change to one option can change which of the others is selected. */
    private void optionsChanged(Node inside) {
        SelectElement select = !Marks.isNew(inside) && marks.isLookedAt(inside, Dependency.STATE)
                ? inside.ancestor(SelectElement.class)
                : null;
        if (select != null) {
            marks.spread(select, Dependency.STATE);
        }
    }

    private void classesChanged(Element element, String old) {
        if (sheets.isEmpty()) {
            return;
        }
        Set<String> gone = new LinkedHashSet<>(Names.words(old));
        for (String name : new LinkedHashSet<>(Names.words(element.attribute("class", "")))) {
            if (!gone.remove(name)) {
                marks.changed(element, Keys.ofClass(name));
            }
        }
        gone.forEach(name -> marks.changed(element, Keys.ofClass(name)));
    }

    private static boolean isPartOfForms(Element element) {
        return FormControl.isControl(element) || element.is("form") || element.is("option") || element.is("optgroup");
    }
}
