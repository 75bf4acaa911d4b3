package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostFunction;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.web.DomException;
import dev.loopscope.web.console.Inspectable;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A window or a location as another origin sees it: <a href="https://html.spec.whatwg.org/#crossoriginproperties-(-o-)">a few members</a>, and errors for the rest. */
abstract class RemoteObject extends HostObject implements HostObject.Restricted, Inspectable {
    private static final HostClass<RemoteObject> CLASS =
            HostClass.of("Window", RemoteObject.class, null, members -> {});

    /** The language asks any object for these, so they are undefined and no error. */
    private static final Set<String> HARMLESS = Set.of(
            "then", "Symbol(Symbol.toStringTag)", "Symbol(Symbol.hasInstance)", "Symbol(Symbol.isConcatSpreadable)");

    final BrowsingContext context;
    private final Realm home;
    private final String interfaceName;
    private final Map<String, JsValue> methods = new HashMap<>(0);

    RemoteObject(BrowsingContext context, Realm home, String interfaceName) {
        this.context = context;
        this.home = home;
        this.interfaceName = interfaceName;
    }

    /** Null if another origin may not read it. */
    abstract @Nullable Object member(String name, Window viewer);

    /** Returns false if another origin may not set it. */
    abstract boolean setMember(String name, JsValue value, Window viewer);

    @Override
    public final HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    protected final Realm homeRealm() {
        return home;
    }

    @Override
    public final String inspected() {
        return "[cross-origin " + interfaceName + "]";
    }

    @Override
    public final Object read(JsValue key) {
        Object value = lookUp(key);
        if (value == null) {
            throw blocked(failure("read", key, "from"));
        }
        return value;
    }

    @Override
    public final boolean has(JsValue key) {
        if (lookUp(key) == null) {
            throw blocked("");
        }
        return true;
    }

    @Override
    public final void write(JsValue key, JsValue value) {
        if (!setMember(key.toString(), value, viewer())) {
            throw blocked(failure("set", key, "on"));
        }
    }

    /** The body gets the window whose script calls it. */
    final JsValue method(String name, int required, BiConsumer<Call, Window> body) {
        return methods.computeIfAbsent(name, unused -> {
            String failure = "Failed to execute '" + name + "' on '" + interfaceName + "': ";
            HostFunction function = new HostFunction(name, failure, required, Effect.CHANGES, call -> {
                body.accept(call, Window.of(call.realm().caller()));
                return JsValue.UNDEFINED;
            });
            return function.instantiate(Realm.current());
        });
    }

    private @Nullable Object lookUp(JsValue key) {
        Object value = key.isString() ? member(key.toText(), viewer()) : null;
        return value == null && HARMLESS.contains(key.toString()) ? JsValue.UNDEFINED : value;
    }

    private static Window viewer() {
        return Window.of(Realm.current());
    }

    private String failure(String verb, JsValue key, String preposition) {
        String name = key.toString();
        String property = !key.isString()
                ? "a named property"
                : name.matches("\\d+") ? "an indexed property [" + name + "]" : "a named property '" + name + "'";
        return "Failed to " + verb + " " + property + " " + preposition + " '" + interfaceName + "': ";
    }

    private static RuntimeException blocked(String lead) {
        return DomException.of(
                "SecurityError",
                lead + "Blocked a frame with origin \"" + viewer().origin()
                        + "\" from accessing a cross-origin frame.");
    }
}
