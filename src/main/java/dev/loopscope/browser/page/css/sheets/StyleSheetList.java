package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.collections.NodeList;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;

/** The live <a href="https://drafts.csswg.org/cssom/#the-stylesheetlist-interface">{@code styleSheets}</a> of a document or shadow root. */
@Touches(Touch.PAGE)
public final class StyleSheetList extends HostObject implements HostObject.Indexed {
    static final HostClass<StyleSheetList> CLASS =
            HostClass.of("StyleSheetList", StyleSheetList.class, null, members -> members.with(NodeList::declareIndexed)
                    .arrayMethods());

    private final Node root;

    private StyleSheetList(Node root) {
        this.root = root;
    }

    /** A root's {@code styleSheets} and {@code adoptedStyleSheets}. */
    public static <T extends Node> void declare(Members<T> members) {
        members.getter(
                        "styleSheets",
                        root -> root.companion("styleSheets", StyleSheetList.class, () -> new StyleSheetList(root)))
                .with(AdoptedSheets::declare);
    }

    /** The classes of the object model. */
    public static void expose(Members<Window> members) {
        members.exposes(CLASS, StyleSheet.BASE, StyleSheet.CLASS, MediaList.CLASS, RuleList.CLASS, CssRule.CLASS)
                .exposes(StyleRule.TYPE, NestedDeclarations.TYPE, GroupingRule.GROUPING, ConditionRule.CONDITION)
                .exposes(MediaRule.TYPE, SupportsRule.TYPE, ContainerRule.TYPE, LayerRule.TYPE, LayerOrder.TYPE)
                .exposes(ScopeRule.TYPE, StartingStyleRule.TYPE, ImportRule.TYPE, PropertyRule.TYPE)
                .exposes(KeyframesRule.TYPE, KeyframeRule.TYPE);
        DescriptorRule.TYPES.values().forEach(members::exposes);
    }

    @Override
    public int length() {
        return OwnedSheets.of(root.scope()).listedIn(root).size();
    }

    @Override
    public StyleSheet item(int index) {
        return OwnedSheets.of(root.scope()).listedIn(root).get(index);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
