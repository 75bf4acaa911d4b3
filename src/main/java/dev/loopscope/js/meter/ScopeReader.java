package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.frame.FrameSlotKind;
import com.oracle.truffle.api.object.Property;
import com.oracle.truffle.api.object.Shape;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.access.ScopeFrameNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSProperty;
import dev.loopscope.result.TracedVariable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the variables that are in scope in one realm, without running any script. */
public final class ScopeReader {

    private static final int MAX_VARIABLES = 24;

    /** So that a bundle with thousands of names in one scope costs no more than a lesson. */
    private static final int MAX_LOOKED_AT = 400;

    private static final Set<String> IMPLICIT =
            Set.of("arguments", "exports", "require", "module", "__filename", "__dirname");

    private final JSRealm realm;

    /** The globals that the runtime and {@code setup} made. */
    private @Nullable Set<Object> hiddenProperties;

    /** Kept apart, because script may declare a {@code let} or {@code const} with a property's name, such as "status". */
    private Set<Object> hiddenLexicals = Set.of();

    private final IdentityHashMap<Shape, List<Object>> globalsByShape = new IdentityHashMap<>();

    public ScopeReader(JSRealm realm) {
        this.realm = realm;
    }

    /** Called whenever visible code is entered. The first time, no global is the user's own yet. */
    void hideEarlierGlobals() {
        if (hiddenProperties == null) {
            hiddenProperties = new HashSet<>(realm.getGlobalObject().getShape().getKeyList());
            hiddenLexicals = new HashSet<>(realm.getGlobalScope().getShape().getKeyList());
        }
    }

    interface Visitor {
        /** Returns false to hear of no more. */
        boolean visit(String name, Object value, String scope);
    }

    /** Those that a trace shows. */
    List<TracedVariable> read(Frame frame) {
        List<TracedVariable> variables = new ArrayList<>();
        visit(frame, (name, value, scope) -> {
            boolean namesItself = value instanceof JSFunctionObject function
                    && function.getFunctionData().getName().toString().equals(name);
            if (!namesItself) {
                variables.add(new TracedVariable(Preview.clip(name), Preview.of(value), scope));
            }
            return variables.size() < MAX_VARIABLES;
        });
        return variables;
    }

    /** Innermost first, leaving out those that are shadowed or not yet initialised. */
    void visit(Frame frame, Visitor visitor) {
        Reading reading = new Reading(visitor);
        reading.addSlots(frame, "local", true);
        for (Frame block = frameIn(frame, ScopeFrameNode.BLOCK_SCOPE_IDENTIFIER);
                block != null && block != frame;
                block = frameIn(block, ScopeFrameNode.PARENT_SCOPE_IDENTIFIER)) {
            reading.addSlots(block, "local", false);
        }
        reading.addSlots(frame, "local", false);
        for (Frame outer = JSArguments.getEnclosingFrame(frame.getArguments());
                outer != JSFrameUtil.NULL_MATERIALIZED_FRAME;
                outer = outside(outer)) {
            reading.addSlots(outer, "closure", false);
        }
        for (JSDynamicObject holder : List.of(realm.getGlobalScope(), realm.getGlobalObject())) {
            for (Object name : globalsByShape.computeIfAbsent(holder.getShape(), this::declaredIn)) {
                reading.add(name, JSDynamicObject.getOrNull(holder, name), "global");
            }
        }
    }

    /** A declaration makes a property that cannot be deleted; the runtime's own globals can be. */
    private List<Object> declaredIn(Shape shape) {
        boolean lexical = shape == realm.getGlobalScope().getShape();
        Set<Object> hidden = lexical ? hiddenLexicals : hiddenProperties;
        return shape.getPropertyList().stream()
                .filter(property -> JSProperty.isData(property) && !JSProperty.isProxy(property))
                .filter(property -> lexical || !JSProperty.isConfigurable(property))
                .map(Property::getKey)
                .filter(name -> hidden == null || !hidden.contains(name))
                .limit(MAX_LOOKED_AT)
                .toList();
    }

    /** The scope around that one. */
    public static Frame outside(Frame scope) {
        Frame parent = frameIn(scope, ScopeFrameNode.PARENT_SCOPE_IDENTIFIER);
        return parent != null ? parent : JSArguments.getEnclosingFrame(scope.getArguments());
    }

    private static @Nullable Frame frameIn(Frame frame, Object name) {
        int slot = JSFrameUtil.findOptionalFrameSlotIndex(frame.getFrameDescriptor(), name)
                .orElse(-1);
        return slot >= 0 && frame.isObject(slot) && frame.getObject(slot) instanceof Frame found ? found : null;
    }

    private static final class Reading {
        private final Visitor visitor;
        private final Set<Object> names = new HashSet<>();
        private boolean wantsMore = true;

        Reading(Visitor visitor) {
            this.visitor = visitor;
        }

        /** The engine moves the variables of blocks that no closure sees into their function's frame. */
        void addSlots(Frame frame, String scope, boolean ofBlocks) {
            FrameDescriptor slots = frame.getFrameDescriptor();
            int count = Math.min(slots.getNumberOfSlots(), MAX_LOOKED_AT);
            for (int i = 0; i < count && wantsMore; i++) {
                int slot = ofBlocks ? count - 1 - i : i;
                if (!JSFrameUtil.isInternal(slots, slot)
                        && JSFrameUtil.isHoistedFromBlock(slots, slot) == ofBlocks
                        && frame.getTag(slot) != FrameSlotKind.Illegal.tag) {
                    add(slots.getSlotName(slot), frame.getValue(slot), scope);
                }
            }
        }

        void add(Object key, @Nullable Object value, String scope) {
            if (wantsMore
                    && key instanceof TruffleString text
                    && value != null
                    && (JSRuntime.isJSPrimitive(value) || value instanceof JSDynamicObject)
                    && names.add(key)) {
                String name = text.toJavaStringUncached();
                wantsMore = IMPLICIT.contains(name) || visitor.visit(name, value, scope);
            }
        }
    }
}
