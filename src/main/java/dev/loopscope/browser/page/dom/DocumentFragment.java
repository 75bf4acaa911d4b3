package dev.loopscope.browser.page.dom;

import dev.loopscope.browser.page.dom.members.ParentMembers;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#interface-documentfragment">DocumentFragment</a>. */
@Touches(Touch.PAGE)
public class DocumentFragment extends Node {
    public static final HostClass<DocumentFragment> CLASS =
            HostClass.of("DocumentFragment", DocumentFragment.class, Node.CLASS, members -> members.constructor(
                            0, call -> new DocumentFragment(Document.of(call), null))
                    .query("getElementById", 1, (fragment, call) -> fragment.elementById(call.text(0)))
                    .with(ParentMembers::declare));

    /** The template or shadow host that it belongs to. */
    final @Nullable Element owner;

    public DocumentFragment(Document document, @Nullable Element owner) {
        super(document);
        this.owner = owner;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public final int nodeType() {
        return 11;
    }

    @Override
    public final String nodeName() {
        return "#document-fragment";
    }

    public final @Nullable Element owner() {
        return owner;
    }

    @Override
    protected Node copyFor(Document target) {
        return new DocumentFragment(target, null);
    }
}
