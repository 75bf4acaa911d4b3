package dev.loopscope.browser.page.dom;

import dev.loopscope.browser.page.animation.AnimationMembers;
import dev.loopscope.browser.page.css.sheets.StyleSheetList;
import dev.loopscope.browser.page.dom.custom.CustomElements;
import dev.loopscope.browser.page.dom.markup.Markup;
import dev.loopscope.browser.page.dom.markup.Serializer;
import dev.loopscope.browser.page.dom.members.DocumentMembers;
import dev.loopscope.browser.page.input.hit.PointQueries;
import dev.loopscope.browser.page.selection.Selection;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.idl.Dictionary;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#interface-shadowroot">ShadowRoot</a>. */
@Touches(Touch.PAGE)
public final class ShadowRoot extends DocumentFragment {
    public static final HostClass<ShadowRoot> CLASS =
            HostClass.of("ShadowRoot", ShadowRoot.class, DocumentFragment.CLASS, members -> members.getter(
                            "mode", root -> root.options.mode())
                    .getter("clonable", root -> root.options.clonable)
                    .getter("serializable", root -> root.options.serializable)
                    .getter("slotAssignment", root -> root.options.manual ? "manual" : "named")
                    .getter("customElementRegistry", CustomElements::of)
                    .getter("host", ShadowRoot::host)
                    .getter("delegatesFocus", ShadowRoot::delegatesFocus)
                    .getter("activeElement", ShadowRoot::activeElement)
                    .property(
                            "innerHTML", Serializer::inner, (root, value) -> Markup.setInner(root, root.host(), value))
                    .query("getHTML", 0, Serializer::withShadowRoots)
                    .action("setHTMLUnsafe", 1, (root, call) -> Markup.setWithShadowRoots(root, root.host(), call))
                    .with(StyleSheetList::declare)
                    .with(Selection::declare)
                    .with(PointQueries::declare)
                    .with(AnimationMembers::declareOnRoot)
                    .with(DocumentMembers::declareScreenState)
                    .with(handlers("slotchange")));

    private static final Set<String> HOSTS = Set.of(
            "article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span".split(" "));

    /** What it was made with. If {@code manual}, script and not names decides which slot shows which child */
    public record Options(
            boolean open, boolean delegatesFocus, boolean clonable, boolean serializable, boolean manual) {
        public String mode() {
            return open ? "open" : "closed";
        }
    }

    private final Options options;

    /** True for one from markup, until {@code attachShadow} empties it and hands it to script. */
    private boolean declared;

    final Cached<Map<String, Element>> slots;

    ShadowRoot(Element host, Options options) {
        super(host.document, host);
        this.options = options;
        this.slots = new Cached<>(forest(), () -> Slots.byName(this));
        this.connectedRoot = host.isConnected() ? this : null;
        host.shadowRoot = this;
        forest().hasShadowRoots = true;
        host.stateChanged();
    }

    public static ShadowRoot attach(Element host, Call call) {
        Options options = optionsIn(call);
        if (!canHost(host)) {
            throw DomException.of("NotSupportedError", call.failure("This element does not support attachShadow"));
        }
        if (host.refusesShadowRoot()) {
            throw DomException.of(
                    "NotSupportedError", call.failure("attachShadow() is disabled by disabledFeatures static field."));
        }
        ShadowRoot present = host.shadowRoot;
        if (present != null && present.declared && present.isOpen() == options.open) {
            present.declared = false;
            Tree.replaceAll(present, null);
            return present;
        }
        if (present != null) {
            throw DomException.of(
                    "NotSupportedError",
                    call.failure("Shadow root cannot be created on a host which already hosts a shadow tree."));
        }
        return new ShadowRoot(host, options);
    }

    /** For a template with those attributes. Null if it is to stay a template. */
    public static @Nullable ShadowRoot declare(Element host, String mode, Predicate<String> hasAttribute) {
        if (!(mode.equals("open") || mode.equals("closed"))
                || !canHost(host)
                || host.refusesShadowRoot()
                || host.shadowRoot != null) {
            return null;
        }
        ShadowRoot root = new ShadowRoot(
                host,
                new Options(
                        mode.equals("open"),
                        hasAttribute.test("shadowrootdelegatesfocus"),
                        hasAttribute.test("shadowrootclonable"),
                        hasAttribute.test("shadowrootserializable"),
                        false));
        root.declared = true;
        return root;
    }

    private static Options optionsIn(Call call) {
        Dictionary init = new Dictionary(call, call.options(0), "ShadowRootInit");
        boolean clonable = init.flag("clonable");
        boolean delegatesFocus = init.flag("delegatesFocus");
        String mode = init.choice("mode", "ShadowRootMode", List.of("open", "closed"), "");
        if (mode.isEmpty()) {
            throw init.failure("mode", "Required member is undefined.");
        }
        return new Options(
                mode.equals("open"),
                delegatesFocus,
                clonable,
                init.flag("serializable"),
                init.choice("slotAssignment", "SlotAssignmentMode", "named", "manual")
                        .equals("manual"));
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
        return options.open;
    }

    public boolean delegatesFocus() {
        return options.delegatesFocus;
    }

    public Options options() {
        return options;
    }

    /** An empty one like it, on a clone of its host. */
    ShadowRoot copyTo(Element host) {
        ShadowRoot copy = new ShadowRoot(host, options);
        copy.declared = declared;
        return copy;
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
