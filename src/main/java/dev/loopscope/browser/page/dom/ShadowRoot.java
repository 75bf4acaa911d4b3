package dev.loopscope.browser.page.dom;

import dev.loopscope.browser.page.animation.AnimationMembers;
import dev.loopscope.browser.page.css.ConstructedSheet;
import dev.loopscope.browser.page.dom.markup.Markup;
import dev.loopscope.browser.page.dom.markup.Serializer;
import dev.loopscope.browser.page.selection.Selection;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.Unsupported;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#interface-shadowroot">ShadowRoot</a>. */
@Touches(Touch.PAGE)
public final class ShadowRoot extends DocumentFragment {
    public static final HostClass<ShadowRoot> CLASS =
            HostClass.of("ShadowRoot", ShadowRoot.class, DocumentFragment.CLASS, members -> members.getter(
                            "mode", root -> root.open ? "open" : "closed")
                    .getter("host", ShadowRoot::host)
                    .getter("delegatesFocus", ShadowRoot::delegatesFocus)
                    .getter("activeElement", ShadowRoot::activeElement)
                    .property(
                            "innerHTML", Serializer::inner, (root, value) -> Markup.setInner(root, root.host(), value))
                    .query("getHTML", 0, (root, call) -> Serializer.inner(root))
                    .with(ConstructedSheet::declareAdoption)
                    .with(Selection::declare)
                    .with(AnimationMembers::declareOnRoot)
                    .with(handlers("slotchange")));

    private static final Set<String> HOSTS = Set.of(
            "article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span".split(" "));

    private final boolean open;
    private final boolean delegatesFocus;

    /** True for one from markup, until {@code attachShadow} empties it and hands it to script. */
    private boolean declared;

    final Cached<Map<String, Element>> slots;

    private ShadowRoot(Element host, boolean open, boolean delegatesFocus) {
        super(host.document, host);
        this.open = open;
        this.delegatesFocus = delegatesFocus;
        this.slots = new Cached<>(forest(), () -> Slots.byName(this));
        this.connectedRoot = host.isConnected() ? this : null;
        host.shadowRoot = this;
        forest().hasShadowRoots = true;
        host.stateChanged();
    }

    public static ShadowRoot attach(Element host, Call call) {
        JsValue init = call.options(0);
        String mode = init.get("mode").toText();
        if (!mode.equals("open") && !mode.equals("closed")) {
            throw call.typeError("Failed to read the 'mode' property from 'ShadowRootInit': "
                    + (init.get("mode").isUndefined()
                            ? "Required member is undefined."
                            : "The provided value '" + mode + "' is not a valid enum value of type ShadowRootMode."));
        }
        if (!canHost(host)) {
            throw DomException.of("NotSupportedError", call.failure("This element does not support attachShadow"));
        }
        ShadowRoot present = host.shadowRoot;
        if (present != null && present.declared && present.open == mode.equals("open")) {
            present.declared = false;
            Tree.replaceAll(present, null);
            return present;
        }
        if (present != null) {
            throw DomException.of(
                    "NotSupportedError",
                    call.failure("Shadow root cannot be created on a host which already hosts a shadow tree."));
        }
        for (String option : List.of("clonable", "serializable")) {
            if (init.get(option).toBoolean()) {
                Unsupported.note(host.scope(), "a " + option + " shadow root");
            }
        }
        return new ShadowRoot(
                host, mode.equals("open"), init.get("delegatesFocus").toBoolean());
    }

    /** For a template with that {@code shadowrootmode}. Null if it is to stay a template. */
    public static @Nullable ShadowRoot declare(Element host, String mode, boolean delegatesFocus) {
        if (!Names.hasWord("open closed", mode) || !canHost(host) || host.shadowRoot != null) {
            return null;
        }
        ShadowRoot root = new ShadowRoot(host, mode.equals("open"), delegatesFocus);
        root.declared = true;
        return root;
    }

    private static boolean canHost(Element host) {
        return host.isHtml() && (HOSTS.contains(host.localName()) || Names.isCustom(host.localName()));
    }

    /** The node itself or, if a shadow root hides it from the viewer, the host that stands for it. */
    public static Node retarget(Node node, Node viewer) {
        Node seen = node;
        while (seen.root() instanceof ShadowRoot root && !root.encloses(viewer)) {
            seen = root.host();
        }
        return seen;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    public Element host() {
        return Objects.requireNonNull(owner);
    }

    public boolean isOpen() {
        return open;
    }

    public boolean delegatesFocus() {
        return delegatesFocus;
    }

    @Override
    public Node parentOrHost() {
        return host();
    }

    @Override
    protected @Nullable EventTarget parentFor(Event event) {
        return !event.isComposed() && event.target() instanceof Node target && target.root() == this ? null : host();
    }

    /** True if the node is in this tree, or in a shadow tree inside it. */
    boolean encloses(Node node) {
        Node root = node.root();
        while (root != this && root instanceof ShadowRoot inner) {
            root = inner.host().root();
        }
        return root == this;
    }

    private @Nullable Node activeElement() {
        Element focused = document.focusedElement();
        return focused != null && encloses(focused) ? retarget(focused, this) : null;
    }
}
