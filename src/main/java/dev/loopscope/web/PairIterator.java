package dev.loopscope.web;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Intrinsics;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Walks {@link Pairs} by index, so it sees changes that are made on the way. */
final class PairIterator extends HostObject {
    private static final HostClass<PairIterator> CLASS = HostClass.of(
            "Iterator", PairIterator.class, null, members -> members.method("next", 0, (self, call) -> self.next()));
    private static final RealmLocal<JsValue> PROTOTYPE = new RealmLocal<>(realm -> {
        JsValue prototype = realm.constructorOf(CLASS).get("prototype");
        prototype.setPrototype(Intrinsics.iteratorPrototype());
        return prototype;
    });

    private final Pairs source;
    private final Function<Map.Entry<String, ?>, Object> part;
    private int index;

    private PairIterator(Pairs source, Function<Map.Entry<String, ?>, Object> part) {
        this.source = source;
        this.part = part;
    }

    static PairIterator over(Pairs source, Function<Map.Entry<String, ?>, Object> part) {
        Realm.current().get(PROTOTYPE);
        return new PairIterator(source, part);
    }

    static Object entry(Map.Entry<String, ?> pair) {
        return List.of(pair.getKey(), pair.getValue());
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private JsValue next() {
        List<? extends Map.Entry<String, ?>> pairs = source.pairs();
        return index < pairs.size()
                ? Intrinsics.iteratorResult(part.apply(pairs.get(index++)), false)
                : Intrinsics.iteratorResult(JsValue.UNDEFINED, true);
    }
}
