package dev.loopscope.js.meter;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.object.HiddenKey;
import com.oracle.truffle.api.object.Property;
import com.oracle.truffle.js.builtins.PromisePrototypeBuiltins;
import com.oracle.truffle.js.nodes.control.AbstractAwaitNode;
import com.oracle.truffle.js.nodes.function.FunctionRootNode;
import com.oracle.truffle.js.nodes.promise.CreateResolvingFunctionNode;
import com.oracle.truffle.js.nodes.promise.PromiseReactionJobNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JobCallback;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSPromise;
import com.oracle.truffle.js.runtime.builtins.JSPromiseObject;
import com.oracle.truffle.js.runtime.objects.Completion;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import com.oracle.truffle.js.runtime.objects.PromiseCapabilityRecord;
import com.oracle.truffle.js.runtime.objects.PromiseReactionRecord;
import com.oracle.truffle.js.runtime.util.SimpleArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Some jobs and all that only they can reach, written out flat, so that two moments of a microtask cycle can be compared.
 *
 * <p>A cycle makes new promises, closures and frames in each round. So what script cannot hold, and what was made during
 * the watch, counts by its content. All else counts by identity: the watch sees to it that it does not change.
 */
final class Snapshot {
    private static final int MAX_TOKENS = 4_000;

    /** A chain of promises that wait for each other may grow in each round. It is followed only so far. */
    private static final int MAX_PROMISE_DEPTH = 8;

    /**
     * The engine's functions whose hidden state is written out here in full, by the class that declares them, and the
     * built-ins, which tell the watch what they do. Any other, such as a step of {@code Array.fromAsync}, may count in
     * state that no snapshot sees.
     */
    private static final Set<Class<?>> TRANSPARENT = Set.of(
            FunctionRootNode.class,
            AbstractAwaitNode.class,
            CreateResolvingFunctionNode.class,
            PromisePrototypeBuiltins.class,
            PromiseReactionJobNode.class);

    private record Seen(int number) {}

    private final Watch watch;
    private final List<@Nullable Object> tokens = new ArrayList<>();
    private final IdentityHashMap<Object, Seen> opened = new IdentityHashMap<>();
    private final List<JSPromiseObject> cutOff = new ArrayList<>(0);
    private int promiseDepth;
    private boolean opaque;

    Snapshot(Watch watch) {
        this.watch = watch;
    }

    /** @param inputs the function that the job calls, and then its arguments */
    Snapshot addJob(List<Object> inputs) {
        tokens.add(inputs.size());
        addContent(inputs.get(0));
        inputs.subList(1, inputs.size()).forEach(this::add);
        return this;
    }

    /** Adds a value that script can hold, and so can tell from another with the same content. */
    void add(@Nullable Object value) {
        if (value instanceof Frame scope) {
            addFrame(scope, false);
        } else if (value instanceof JSDynamicObject object && !watch.sawMakingOf(object)) {
            tokens.add(opened.containsKey(object) && object instanceof JSFunctionObject ? opened.get(object) : object);
        } else {
            addContent(value);
        }
    }

    /** False if there was too much to write out, or something whose content is unknown. */
    boolean isWhole() {
        return !opaque && tokens.size() <= MAX_TOKENS;
    }

    boolean isCutOff() {
        return !cutOff.isEmpty();
    }

    boolean holds(Variable variable) {
        return variable instanceof Variable.Local local && opened.containsKey(local.frame());
    }

    List<@Nullable Object> tokens() {
        return tokens;
    }

    /** True if it is the same as an earlier one, and nothing has come from where that one was cut off. */
    boolean repeats(Snapshot earlier) {
        return tokens.equals(earlier.tokens)
                && earlier.cutOff.stream().allMatch(end -> JSPromise.isPending(end) && !opened.containsKey(end));
    }

    private void addContent(@Nullable Object value) {
        if (value instanceof JSPromiseObject promise) {
            addPromise(promise);
        } else if (value instanceof JSFunctionObject.Unbound function) {
            addFunction(function);
        } else if (value instanceof JSOrdinaryObject object && watch.sawMakingOf(object)) {
            addLiteral(object);
        } else if (value instanceof PromiseReactionRecord reaction) {
            addParts(reaction, reaction.isFulfill(), reaction.getHandler(), reaction.getCapability());
        } else if (value instanceof PromiseCapabilityRecord capability) {
            addParts(capability, capability.getPromise(), capability.getResolve(), capability.getReject());
        } else if (value instanceof JobCallback handler) {
            addParts(handler, handler.callback());
        } else if (value instanceof Completion completion) {
            tokens.add(completion.getType());
            add(completion.getValue());
        } else if (value instanceof Object[] values) {
            addAll(values);
        } else {
            tokens.add(value);
        }
    }

    /** Returns false if its content is not to be added, as when it has been. */
    private boolean open(Object value) {
        Seen seen = opened.putIfAbsent(value, new Seen(opened.size()));
        tokens.add(seen == null ? value.getClass() : seen);
        return seen == null && isWhole();
    }

    private void addParts(Object whole, @Nullable Object... parts) {
        if (open(whole)) {
            Arrays.stream(parts).forEach(this::addContent);
        }
    }

    private void addAll(Object[] values) {
        if (open(values)) {
            tokens.add(values.length);
            Arrays.stream(values).limit(MAX_TOKENS).forEach(this::add);
        }
    }

    private void addPromise(JSPromiseObject promise) {
        if (promiseDepth >= MAX_PROMISE_DEPTH && JSPromise.isPending(promise) && !opened.containsKey(promise)) {
            cutOff.add(promise);
            tokens.add(JSPromise.class);
        } else if (open(promise)) {
            promiseDepth++;
            tokens.add(promise.getShape());
            tokens.add(promise.getPromiseState());
            if (JSPromise.isPending(promise)) {
                addReactions(promise.getPromiseFulfillReactions());
                addReactions(promise.getPromiseRejectReactions());
            } else {
                add(promise.getPromiseResult());
            }
            promiseDepth--;
        }
    }

    private void addReactions(SimpleArrayList<PromiseReactionRecord> reactions) {
        tokens.add(reactions.size());
        for (int i = 0; i < reactions.size() && isWhole(); i++) {
            addContent(reactions.get(i));
        }
    }

    private void addLiteral(JSOrdinaryObject object) {
        if (open(object)) {
            tokens.add(object.getShape());
            object.getShape().getPropertyListInternal(true).forEach(member -> add(valueOf(object, member)));
        }
    }

    private void addFunction(JSFunctionObject function) {
        if (!open(function)) {
            return;
        }
        tokens.add(function.getFunctionData());
        if (function.getFunctionData().isBuiltin()) {
            addHiddenState(function);
        } else {
            add(function.getLexicalThis());
            addFrame(function.getEnclosingFrame(), false);
        }
    }

    /** The engine's jobs, resolving functions and await handlers keep what they work on under hidden keys. */
    private void addHiddenState(JSFunctionObject function) {
        Map<String, Object> state = new TreeMap<>();
        for (Property property : function.getShape().getPropertyListInternal(true)) {
            if (property.getKey() instanceof HiddenKey key) {
                state.put(key.getName(), valueOf(function, property));
            }
        }
        RootNode root = ((RootCallTarget) function.getFunctionData().getCallTarget()).getRootNode();
        // One that only waits for a promise does nothing until it is a job itself.
        opaque |= promiseDepth == 0
                && !state.isEmpty()
                && !TRANSPARENT.contains(root.getClass().getNestHost());
        // In this order a thenable's method is met first as what the job calls. The flag follows from the promise.
        boolean adoptsNatively = state.get("then") instanceof JobCallback then
                && then.callback() instanceof JSFunctionObject method
                && method.getFunctionData().isBuiltin();
        state.remove("AlreadyResolved");
        state.forEach((name, value) -> {
            if (name.equals("Promise") || (name.equals("thenable") && adoptsNatively)) {
                addContent(value);
            } else if (value instanceof Frame awaiting) {
                addFrame(awaiting, true);
            } else {
                add(value);
            }
        });
    }

    /** A call that is suspended counts by content however old it is, since its frame also says where it stands. */
    private void addFrame(Frame frame, boolean suspended) {
        if (!suspended && !opened.containsKey(frame) && !watch.sawCallOf(frame)) {
            tokens.add(frame);
            return;
        }
        if (!open(frame)) {
            return;
        }
        Object[] arguments = frame.getArguments();
        tokens.add(frame.getFrameDescriptor());
        for (int slot = 0; slot < frame.getFrameDescriptor().getNumberOfSlots() && isWhole(); slot++) {
            Object value = new Variable.Local(frame, slot).get();
            if (value instanceof Frame scope) {
                addFrame(scope, suspended && scope.getArguments() == arguments);
            } else {
                add(value);
            }
        }
        if (suspended) {
            add(JSArguments.getThisObject(arguments));
            addAll(JSArguments.extractUserArguments(arguments));
        }
        addFrame(JSArguments.getEnclosingFrame(arguments), false);
    }

    private static Object valueOf(JSDynamicObject object, Property property) {
        return JSDynamicObject.getOrNull(object, property.getKey());
    }
}
