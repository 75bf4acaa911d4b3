package dev.loopscope.js.values;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.object.Shape;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSGlobalObject;
import com.oracle.truffle.js.runtime.builtins.JSPromiseObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSNonProxyObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import com.oracle.truffle.js.runtime.util.WeakMap;
import dev.loopscope.js.Engine;
import dev.loopscope.js.GraalRealm;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.internals.Internals;
import dev.loopscope.js.meter.Meter;
import dev.loopscope.js.meter.ScopeReader;
import dev.loopscope.js.meter.Site;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.graalvm.collections.EconomicMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the promises that some callbacks could still settle, as a garbage collector would: by walking all that they can
 * reach, without running script.
 *
 * <p>A promise counts only if its resolving functions are reached, and then so is all that waits for it. A function
 * reaches the outer variables that it names, all of them if it can compile code, and every property of the global if it
 * gets hold of that. Every doubt counts as reachable.
 */
public final class Settlers {
    private static final int MOST_OBJECTS = 200_000;
    private static final Pattern NAME = Pattern.compile("\\\\u|\\p{javaJavaIdentifierPart}+");

    /** Code with one of these can reach a variable that it does not spell out. The last starts an escaped letter. */
    private static final Set<String> REACH_ANY_VARIABLE = Set.of("eval", "Function", "\\u");

    private static final Set<String> NAMES_OF_GLOBAL = Set.of("globalThis", "window", "self", "global");

    /** Shared by all of a realm's objects, so passing through one would reach everything. */
    private static final List<Class<?>> BOUNDS = List.of(
            Shape.class,
            Node.class,
            CallTarget.class,
            FrameDescriptor.class,
            JSRealm.class,
            JSContext.class,
            JSFunctionData.class,
            Symbol.class,
            Realm.class,
            Engine.class,
            HostClass.class,
            Meter.class,
            Site.class,
            Enum.class);

    private final Predicate<Object> isBound;
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Object> settleable = Collections.newSetFromMap(new IdentityHashMap<>());
    private final IdentityHashMap<JSFunctionData, Set<String>> names = new IdentityHashMap<>();
    private final ArrayDeque<Object> unvisited = new ArrayDeque<>();

    /** @param isBound true for a host's object that the walk must not enter */
    public Settlers(Predicate<Object> isBound) {
        this.isBound = isBound;
    }

    /** Script or the host may yet use this: a callback, or a Java object that holds some. */
    public void add(@Nullable Object held) {
        if (held != null && !(held instanceof Number) && !(held instanceof TruffleString) && seen.add(held)) {
            unvisited.add(held);
        }
    }

    /** This code may yet run in that realm's global scope. */
    public void addCode(Realm realm, String code) {
        addGlobals(realm.graal(), namesIn(code));
    }

    /** Takes it that this promise may yet settle. */
    public void assume(JsValue promise) {
        settle(promise.raw());
    }

    public boolean canSettle(JsValue promise) {
        while (!unvisited.isEmpty() && seen.size() < MOST_OBJECTS) {
            visit(unvisited.remove());
        }
        return seen.size() >= MOST_OBJECTS || settleable.contains(promise.raw());
    }

    private void settle(@Nullable Object value) {
        if (value instanceof JSPromiseObject promise && settleable.add(promise)) {
            add(promise.getPromiseFulfillReactions());
            add(promise.getPromiseRejectReactions());
        }
    }

    private void visit(Object held) {
        if (held instanceof Object[] items) {
            Arrays.stream(items).forEach(this::add);
        } else if (held instanceof Collection<?> items) {
            items.forEach(this::add);
        } else if (held instanceof Map<?, ?> map && !(map instanceof WeakMap)) {
            // A WeakMap cannot be listed. Each of its keys holds its own value.
            map.keySet().forEach(this::add);
            map.values().forEach(this::add);
        } else if (held instanceof EconomicMap<?, ?> properties) {
            properties.getValues().forEach(this::add);
        } else if (held instanceof JSPromiseObject promise) {
            add(promise.getPromiseResult());
            addProperties(promise);
        } else if (held instanceof JSFunctionObject function && !(held instanceof JSFunctionObject.Bound)) {
            settle(JSObjectUtil.getHiddenProperty(function, Internals.RESOLVED_PROMISE_KEY));
            addVariables(function);
            addProperties(function);
        } else if (held instanceof JSGlobalObject global) {
            addProperties(global);
        } else if (isEntered(held)) {
            Internals.referencesOf(held.getClass()).forEach(field -> add(Internals.read(field, held)));
            if (held instanceof JSNonProxyObject object) {
                add(object.getPrototypeOf());
            }
        }
    }

    private boolean isEntered(Object held) {
        String type = held.getClass().getName();
        boolean mayHoldValues =
                held instanceof Frame || type.startsWith("com.oracle.truffle.js.") || type.startsWith("dev.loopscope.");
        return mayHoldValues && BOUNDS.stream().noneMatch(bound -> bound.isInstance(held)) && !isBound.test(held);
    }

    private void addProperties(JSDynamicObject object) {
        object.getShape()
                .getPropertyListInternal(true)
                .forEach(property -> add(JSDynamicObject.getOrNull(object, property.getKey())));
    }

    private void addVariables(JSFunctionObject function) {
        if (function.getFunctionData().isBuiltin()) {
            return;
        }
        Set<String> named = names.computeIfAbsent(function.getFunctionData(), code -> namesIn(function));
        boolean reachesAny = !Collections.disjoint(named, REACH_ANY_VARIABLE);
        add(function.getLexicalThis());
        for (Frame scope = function.getEnclosingFrame();
                scope != JSFrameUtil.NULL_MATERIALIZED_FRAME;
                scope = ScopeReader.outside(scope)) {
            FrameDescriptor slots = scope.getFrameDescriptor();
            for (int slot = 0; slot < slots.getNumberOfSlots(); slot++) {
                boolean isUsed = reachesAny
                        || named.contains(slots.getSlotName(slot).toString())
                        || (JSFrameUtil.isThisSlot(slots, slot) && named.contains("this"));
                if (isUsed && scope.isObject(slot)) {
                    add(scope.getObject(slot));
                }
            }
        }
        addGlobals(function.getRealm(), named);
    }

    private void addGlobals(JSRealm realm, Set<String> named) {
        if (!Collections.disjoint(named, REACH_ANY_VARIABLE)) {
            addProperties(realm.getGlobalScope());
            add(realm.getGlobalObject());
        } else if (!Collections.disjoint(named, NAMES_OF_GLOBAL)) {
            add(realm.getGlobalObject());
        }
        for (String name : named) {
            TruffleString key = Strings.fromJavaString(name);
            add(JSDynamicObject.getOrNull(realm.getGlobalScope(), key));
            add(JSDynamicObject.getOrNull(realm.getGlobalObject(), key));
        }
    }

    private static Set<String> namesIn(JSFunctionObject function) {
        // One that was never called is translated now, which needs its realm.
        ((GraalRealm) function.getRealm()).owner().inside(() -> function.getFunctionData()
                .materialize());
        SourceSection source = function.getFunctionData().getRootNode().getSourceSection();
        return source == null ? Set.of() : namesIn(source.getCharacters());
    }

    private static Set<String> namesIn(CharSequence code) {
        return NAME.matcher(code).results().map(name -> name.group()).collect(Collectors.toSet());
    }
}
