package dev.loopscope.browser.page.dom.observers;

import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.collections.NodeList;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#interface-mutationrecord">MutationRecord</a>. */
@Touches(Touch.PAGE)
public final class MutationRecord extends HostObject {
    public static final HostClass<MutationRecord> CLASS = HostClass.of(
            "MutationRecord", MutationRecord.class, null, members -> members.getter("type", record -> record.type)
                    .getter("target", record -> record.target)
                    .getter("addedNodes", record -> record.children.added)
                    .getter("removedNodes", record -> record.children.removed)
                    .getter("previousSibling", record -> record.children.previous)
                    .getter("nextSibling", record -> record.children.next)
                    .getter("attributeName", record -> record.attribute == null ? null : record.attribute.local())
                    .getter(
                            "attributeNamespace",
                            record -> record.attribute == null ? null : record.attribute.namespace())
                    .getter("oldValue", record -> record.oldValue));

    record Children(
            NodeList added,
            NodeList removed,
            @Nullable Node previous,
            @Nullable Node next) {}

    private final String type;
    private final Node target;
    private final Children children;
    private final @Nullable Name attribute;
    private final @Nullable String oldValue;

    MutationRecord(Node target, Children children) {
        this("childList", target, children, null, null);
    }

    /** With no attribute, it records a change of text. */
    MutationRecord(Node target, @Nullable Name attribute, @Nullable String oldValue) {
        this(
                attribute == null ? "characterData" : "attributes",
                target,
                new Children(new NodeList(List.of()), new NodeList(List.of()), null, null),
                attribute,
                oldValue);
    }

    private MutationRecord(
            String type, Node target, Children children, @Nullable Name attribute, @Nullable String oldValue) {
        this.type = type;
        this.target = target;
        this.children = children;
        this.attribute = attribute;
        this.oldValue = oldValue;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
