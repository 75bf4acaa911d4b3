package dev.loopscope.browser.page.dom.custom;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.forms.AutonomousElement;
import dev.loopscope.browser.page.dom.forms.ElementInternals;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#customelementregistry">CustomElementRegistry</a>. */
public final class CustomElements extends HostObject {
    private static final RealmLocal<CustomElements> OF_REALM =
            new RealmLocal<>(realm -> new CustomElements(Window.of(realm)));

    private static final HostClass<CustomElements> CLASS =
            HostClass.of("CustomElementRegistry", CustomElements.class, null, members -> members.action(
                            "define", 2, CustomElements::define)
                    .query("get", 1, (registry, call) -> Optional.ofNullable(registry.byName.get(call.text(0)))
                            .map(Definition::constructor)
                            .orElse(JsValue.UNDEFINED))
                    .query("getName", 1, (registry, call) -> Optional.ofNullable(
                                    registry.byConstructor.get(call.callback(0)))
                            .map(Definition::name)
                            .orElse(null))
                    .promising("whenDefined", 1, CustomElements::whenDefined)
                    .action("upgrade", 1, (registry, call) -> upgradeBelow(call.peer(0, Node.CLASS), state -> true)));

    private final Window window;
    private final Map<String, Definition> byName = new HashMap<>();
    private final Map<JsValue, Definition> byConstructor = new HashMap<>();
    private final Map<String, Deferred> awaited = new HashMap<>();
    private boolean reading;

    private CustomElements(Window window) {
        this.window = window;
    }

    public static void declare(Members<Window> members) {
        members.value("customElements", realm -> realm.get(OF_REALM))
                .exposes(CLASS, ElementInternals.CLASS, CustomStateSet.CLASS);
    }

    /** What {@code super()} does in a class that extends the interface of that name. */
    public static HtmlElement constructAs(String type, Call call) {
        Definition definition = call.realm().get(OF_REALM).byConstructor.get(call.self());
        if (definition == null || call.self().equals(call.realm().global().get(type))) {
            throw call.typeError("Illegal constructor");
        }
        if (!Elements.interfaceOf(definition.localName()).equals(type)) {
            throw call.typeError("Illegal constructor: "
                    + (definition.name().equals(definition.localName())
                            ? "autonomous custom elements must extend HTMLElement"
                            : "localName does not match the HTML element interface"));
        }
        CustomState state = definition.upgrading().peek();
        if (state == null) {
            state = CustomState.attach(
                    Elements.bare(Document.of(call), Name.of(Names.HTML, definition.localName())), definition.name());
            state.settleOn(definition);
        } else if (state.constructed) {
            throw call.typeError("This instance is already constructed");
        }
        state.constructed = true;
        if (definition.formAssociated() && state.element instanceof AutonomousElement control) {
            control.associate();
        }
        return state.element;
    }

    /** Runs the constructor for that name; null if there is none. If it fails, that is reported and the element stays plain. */
    public static @Nullable Element construct(Document document, Name name) {
        Definition definition = lookUp(document, name.local());
        if (definition == null || !definition.localName().equals(name.local())) {
            return null;
        }
        List<Element> made = new ArrayList<>(1);
        document.scope()
                .runCallback(() -> made.add(checked(definition.constructor().construct(), document, name)));
        if (made.isEmpty()) {
            HtmlElement failed = Elements.unknown(document, name);
            CustomState.attach(failed, name.local()).settleOn(null);
            return failed;
        }
        return made.get(0);
    }

    public static boolean isDefined(Document document, String name) {
        return lookUp(document, name) != null;
    }

    /** True if its class lists the feature in {@code disabledFeatures}. */
    public static boolean disables(HtmlElement element, String feature) {
        CustomState state = element.custom();
        Definition definition = state == null ? null : lookUp(element.document(), state.name);
        return definition != null && definition.disabled().contains(feature);
    }

    /** For a node's {@code customElementRegistry}. Only a page has one. */
    public static @Nullable CustomElements of(Node node) {
        return node.document().isPage() ? node.scope().realm().get(OF_REALM) : null;
    }

    static @Nullable Definition lookUp(Document document, String name) {
        CustomElements registry = document.isPage() ? document.scope().realm().peek(OF_REALM) : null;
        return registry == null ? null : registry.byName.get(name);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static Element checked(JsValue result, Document document, Name name) {
        String failure = "Failed to execute 'createElement' on 'Document': The result must ";
        HtmlElement element = result.peer(HtmlElement.class);
        if (element == null) {
            throw JsError.typeError(failure + "implement HTMLElement interface");
        }
        String broken = ruleBrokenBy(element, document, name);
        if (broken != null) {
            throw DomException.of("NotSupportedError", failure + broken);
        }
        return element;
    }

    private static @Nullable String ruleBrokenBy(Element made, Document document, Name name) {
        if (!made.attributes().isEmpty()) {
            return "not have attributes";
        } else if (made.firstChild() != null) {
            return "not have children";
        } else if (made.parent() != null) {
            return "not have a parent";
        } else if (made.document() != document) {
            return "be in the same document";
        }
        return made.localName().equals(name.local()) ? null : "have the same localName";
    }

    private void define(Call call) {
        if (!call.callback(1).isConstructor()) {
            throw call.typeError("constructor argument is not a constructor");
        }
        String name = validName(call);
        if (byName.containsKey(name) || byConstructor.containsKey(call.arg(1))) {
            String what = byName.containsKey(name) ? "the name \"" + name + "\"" : "this constructor";
            throw DomException.of(
                    "NotSupportedError", call.failure(what + " has already been used with this registry"));
        }
        Definition definition = readDefinition(call, name);
        byName.put(name, definition);
        byConstructor.put(definition.constructor(), definition);
        Deferred promised = awaited.remove(name);
        if (promised != null) {
            promised.resolve(definition.constructor());
        }
        upgradeBelow(window.document(), state -> state.name.equals(name));
    }

    /** Reading runs the class's getters, which may not define another element meanwhile. */
    private Definition readDefinition(Call call, String name) {
        JsValue given = call.options(2).get("extends");
        String base = given.isUndefined() ? name : given.toText();
        String fault = !given.isUndefined() && Names.isCustom(base)
                ? '"' + base + "\" is a valid custom element name"
                : Elements.interfaceOf(base).equals("HTMLUnknownElement")
                        ? '"' + base + "\" is an HTMLUnknownElement"
                        : reading ? "an element definition is already being processed" : null;
        if (fault != null) {
            throw DomException.of("NotSupportedError", call.failure(fault));
        }
        reading = true;
        try {
            return Definition.read(call, name, base);
        } finally {
            reading = false;
        }
    }

    private JsValue whenDefined(Call call) {
        String name = validName(call);
        Definition definition = byName.get(name);
        return definition != null
                ? call.realm().newDeferred().resolve(definition.constructor())
                : awaited.computeIfAbsent(name, unused -> call.realm().newDeferred())
                        .promise();
    }

    private static void upgradeBelow(Node root, Predicate<CustomState> which) {
        for (Node node = root; node != null; node = Tree.followingThroughShadows(node, root)) {
            root.meter().chargeStep(Cost.DOM_VISIT);
            CustomState state = node instanceof HtmlElement element ? element.custom() : null;
            if (state != null && which.test(state)) {
                state.upgradeIfDefined();
            }
        }
        root.forest().settle();
    }

    private static String validName(Call call) {
        String name = call.text(0);
        if (!Names.isCustom(name)) {
            throw DomException.of("SyntaxError", call.failure("\"" + name + "\" is not a valid custom element name"));
        }
        return name;
    }
}
