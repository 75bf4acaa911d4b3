package dev.loopscope.web.idl;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.values.Intrinsics;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Walks {@link Pairs} by index, so it sees changes that are made on the way. */
@Touches(Touch.NOTHING)
final class PairIterator extends HostObject {
    /** Each iterable interface has an iterator class of its own, by its name. */
    private static final Map<String, HostClass<PairIterator>> CLASSES = Stream.of(
                    "FormData", "Headers", "URLSearchParams")
            .collect(Collectors.toUnmodifiableMap(name -> name, PairIterator::classFor));

    private static final RealmLocal<Set<HostClass<?>>> LINKED = new RealmLocal<>(realm -> new HashSet<>());

    private final Pairs source;
    private final Function<Map.Entry<String, ?>, Object> part;
    private int index;

    private PairIterator(Pairs source, Function<Map.Entry<String, ?>, Object> part) {
        this.source = source;
        this.part = part;
    }

    static PairIterator over(Pairs source, Function<Map.Entry<String, ?>, Object> part) {
        PairIterator iterator = new PairIterator(source, part);
        if (Realm.current().get(LINKED).add(iterator.hostClass())) {
            JsValue prototype = iterator.toJs().prototype();
            prototype.setPrototype(Intrinsics.iteratorPrototype());
            prototype.delete("constructor");
        }
        return iterator;
    }

    private static HostClass<PairIterator> classFor(String name) {
        return HostClass.of(
                name + " Iterator",
                PairIterator.class,
                null,
                members -> members.method("next", 0, (self, call) -> {
                    if (!self.source.hostClass().name().equals(name)) {
                        throw JsError.typeError("Illegal invocation");
                    }
                    return self.next();
                }));
    }

    static Object entry(Map.Entry<String, ?> pair) {
        return List.of(pair.getKey(), pair.getValue());
    }

    @Override
    public HostClass<?> hostClass() {
        return Objects.requireNonNull(CLASSES.get(source.hostClass().name()));
    }

    private JsValue next() {
        Map.Entry<String, ?> pair = source.pairAt(index);
        if (pair == null) {
            return Intrinsics.iteratorResult(JsValue.UNDEFINED, true);
        }
        index++;
        return Intrinsics.iteratorResult(part.apply(pair), false);
    }
}
