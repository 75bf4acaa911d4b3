package dev.loopscope.js.meter;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.FrameInstance;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.function.AbstractFunctionRootNode;
import com.oracle.truffle.js.nodes.function.FunctionRootNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSAbstractArray;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSMapObject;
import com.oracle.truffle.js.runtime.builtins.JSSetObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import dev.loopscope.js.internals.Dictionaries;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a run that meets a limit is told: the loop that it was in, and what was growing. Collections are measured now and
 * then, since at the limit there may be no memory left to look, or the script may be stuck inside a built-in.
 */
public final class Census {
    private static final long FIRST_STEP = 1 << 16;
    private static final long MAX_INTERVAL = 1 << 24;
    private static final int MAX_FRAMES = 8;
    private static final int MAX_VALUES = 400;
    private static final int MAX_PROPERTIES = 24;
    private static final String DOM = "";

    /** It was larger than the time before at each of the last {@code rises} counts, and last by {@code gain}. */
    private record Size(long count, String unit, int rises, long gain) {}

    private volatile Map<String, Size> last = Map.of();
    private long dueAtStep = FIRST_STEP;
    private long domNodes;
    private @Nullable Site haltedLoop;
    private long haltedLoopTurns;

    public void countDomNode() {
        domNodes++;
    }

    /** "`a` kept growing, and had reached 9,000 elements", for what grew most; null if nothing kept growing. */
    public @Nullable String growth() {
        return last.entrySet().stream()
                .filter(named -> named.getValue().rises >= 2)
                .max(Comparator.comparingLong(named -> named.getValue().gain))
                .map(named -> describe(named.getKey(), named.getValue()))
                .orElse(null);
    }

    private static String describe(String name, Size size) {
        return name.equals(DOM)
                ? String.format(Locale.ROOT, "DOM nodes kept being made, %,d so far", size.count)
                : String.format(Locale.ROOT, "`%s` kept growing, and had reached %,d %s", name, size.count, size.unit);
    }

    /** The condition of the loop to blame for a halt: of those that it broke out of, the one that had turned most. */
    public @Nullable Site haltedLoop() {
        return haltedLoop;
    }

    void haltLeft(@Nullable Site loop, long turns) {
        if (loop != null && turns > haltedLoopTurns) {
            haltedLoop = loop;
            haltedLoopTurns = turns;
        }
    }

    long dueAtStep() {
        return dueAtStep;
    }

    void take(long step) {
        dueAtStep = step + Math.min(step / 2, MAX_INTERVAL);
        Count count = new Count();
        Truffle.getRuntime().iterateFrames(count::addFrame);
        count.put(DOM, domNodes, "nodes");
        last = count.sizes;
    }

    private final class Count {
        final Map<String, Size> sizes = new LinkedHashMap<>();
        private int frames;
        private int values;

        @Nullable
        Object addFrame(FrameInstance call) {
            RootNode root = ((RootCallTarget) call.getCallTarget()).getRootNode();
            if (!root.isInternal() && root instanceof AbstractFunctionRootNode) {
                Frame frame = call.getFrame(FrameInstance.FrameAccess.READ_ONLY);
                if (!(root instanceof FunctionRootNode)) {
                    frame = JSArguments.getResumeExecutionContext(frame.getArguments());
                }
                ScopeReader scopes = MeteredRealm.current(null).scopeReader();
                scopes.visit(frame, (name, value, scope) -> add(Preview.clip(name), value, true));
                add("this", JSArguments.getThisObject(frame.getArguments()), true);
            }
            return ++frames < MAX_FRAMES && values < MAX_VALUES ? null : this;
        }

        /** Returns false once enough have been seen. */
        private boolean add(String name, Object value, boolean withProperties) {
            if (value instanceof TruffleString text) {
                put(name, Strings.length(text), "characters");
            } else if (value instanceof JSArrayObject array) {
                put(name, JSAbstractArray.arrayGetLength(array), "elements");
            } else if (value instanceof JSMapObject map) {
                put(name, map.getMap().size(), "entries");
            } else if (value instanceof JSSetObject set) {
                put(name, set.getMap().size(), "entries");
            } else if (value instanceof JSOrdinaryObject object) {
                addObject(name, object, withProperties);
            }
            return ++values < MAX_VALUES;
        }

        private void addObject(String name, JSOrdinaryObject object, boolean withProperties) {
            int count = Dictionaries.propertyCount(object);
            put(name, count, "properties");
            if (withProperties && count <= MAX_PROPERTIES) {
                for (Object key : object.getShape().getKeys()) {
                    if (key instanceof TruffleString) {
                        add(name + "." + Preview.clip(key.toString()), JSDynamicObject.getOrNull(object, key), false);
                    }
                }
            }
        }

        void put(String name, long count, String unit) {
            Size before = last.get(name);
            if (before != null && before.unit.equals(unit) && count > before.count) {
                sizes.putIfAbsent(name, new Size(count, unit, before.rises + 1, count - before.count));
            } else {
                sizes.putIfAbsent(name, new Size(count, unit, 0, 0));
            }
        }
    }
}
