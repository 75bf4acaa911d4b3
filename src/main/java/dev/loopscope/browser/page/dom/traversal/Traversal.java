package dev.loopscope.browser.page.dom.traversal;

import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.members.NodeMembers;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;

/** What {@link TreeWalker} and {@link NodeIterator} share: a root and a <a href="https://dom.spec.whatwg.org/#concept-node-filter">filter</a>. */
public abstract class Traversal extends HostObject {
    static final int ACCEPT = 1;
    static final int REJECT = 2;
    static final int SKIP = 3;

    public static final HostClass<Traversal> FILTER = HostClass.of("NodeFilter", Traversal.class, null, members -> {
        members.constant("FILTER_ACCEPT", ACCEPT)
                .constant("FILTER_REJECT", REJECT)
                .constant("FILTER_SKIP", SKIP)
                .staticValue("SHOW_ALL", realm -> 0xFFFFFFFFL);
        for (int i = 0; i < NodeMembers.TYPES.size(); i++) {
            members.constant("SHOW_" + NodeMembers.TYPES.get(i), 1 << i);
        }
    });

    final Node root;
    private final long whatToShow;
    private final JsValue filter;
    private boolean filtering;

    Traversal(Call call) {
        root = call.peer(0, Node.CLASS);
        whatToShow = call.arg(1).isUndefined() ? 0xFFFFFFFFL : call.arg(1).toUint32();
        filter = call.options(2).isNullish() ? JsValue.NULL : call.arg(2);
    }

    static <T extends Traversal> void declare(Members<T> members) {
        members.getter("root", traversal -> traversal.root)
                .getter("whatToShow", (Traversal traversal) -> traversal.whatToShow)
                .getter("filter", (Traversal traversal) -> traversal.filter);
    }

    final int judge(Node node) {
        if (filtering) {
            throw DomException.of("InvalidStateError", "Filter function can't be recursive");
        }
        node.meter().chargeStep(Cost.DOM_VISIT);
        if ((whatToShow & (1L << (node.nodeType() - 1))) == 0) {
            return SKIP;
        }
        if (filter.isNull()) {
            return ACCEPT;
        }
        filtering = true;
        try {
            return (filter.isCallable() ? filter.call(JsValue.UNDEFINED, node) : filter.invoke("acceptNode", node))
                    .toInt32();
        } finally {
            filtering = false;
        }
    }
}
