package dev.loopscope.web.idl;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Web IDL's iterable of pairs, as URLSearchParams, Headers and FormData are. */
public interface Pairs {
    HostClass<?> hostClass();

    /** The pairs as they are now. */
    List<? extends Map.Entry<String, ?>> pairs();

    /** Null past the end. It must be quick near the index last asked for, even if pairs have changed since. */
    Map.@Nullable Entry<String, ?> pairAt(int index);

    /** Each name with its value, or with a list of them if it repeats. */
    default Map<String, Object> byName() {
        Map<String, List<Object>> all = new LinkedHashMap<>();
        pairs().forEach(pair ->
                all.computeIfAbsent(pair.getKey(), unused -> new ArrayList<>()).add(pair.getValue()));
        Map<String, Object> fields = new LinkedHashMap<>();
        all.forEach((name, values) -> fields.put(name, values.size() == 1 ? values.get(0) : values));
        return fields;
    }

    /** Declares {@code entries}, {@code keys}, {@code values}, {@code forEach} and the default iterator. */
    static <T extends HostObject & Pairs> void declare(Members<T> members) {
        members.method("entries", 0, (self, call) -> PairIterator.over(self, PairIterator::entry))
                .action("forEach", 1, (self, call) -> {
                    JsValue callback = call.callback(0);
                    int index = 0;
                    for (Map.Entry<String, ?> pair = self.pairAt(0); pair != null; pair = self.pairAt(++index)) {
                        callback.call(call.arg(1), pair.getValue(), pair.getKey(), self);
                    }
                })
                .method("keys", 0, (self, call) -> PairIterator.over(self, Map.Entry::getKey))
                .method("values", 0, (self, call) -> PairIterator.over(self, Map.Entry::getValue))
                .alias(JsValue.ITERATOR, "entries");
    }

    /** Reads a sequence of pairs or a record, as the constructors of URLSearchParams and Headers do. */
    static void read(Call call, JsValue init, String badPair, BiConsumer<String, String> add) {
        if (init.get(JsValue.ITERATOR).isNullish()) {
            List<String> keys = init.keys();
            call.realm().meter().charge(Cost.PROPERTY_HASHED, keys.size());
            keys.forEach(key -> add.accept(key, init.get(key).toText()));
            return;
        }
        for (JsValue item : init.toList()) {
            call.realm().meter().chargeStep(Cost.PROPERTY_HASHED);
            List<JsValue> pair = call.sequence(item);
            if (pair.size() != 2) {
                throw call.typeError(badPair);
            }
            add.accept(pair.get(0).toText(), pair.get(1).toText());
        }
    }
}
