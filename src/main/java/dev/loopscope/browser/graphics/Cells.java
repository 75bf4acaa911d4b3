package dev.loopscope.browser.graphics;

import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Declares the members of a value that is only an array of numbers. */
final class Cells {
    private Cells() {}

    /** A read-only interface gets getters and {@code toJSON}, and the writable one that extends it gets setters. */
    static <T extends HostObject> void declare(
            Members<T> members,
            List<String> names,
            ToIntFunction<String> place,
            Function<T, double[]> cells,
            boolean writable,
            String... derived) {
        for (String name : names) {
            int index = place.applyAsInt(name);
            if (writable) {
                members.property(
                        name,
                        self -> cells.apply(self)[index],
                        (self, value) -> cells.apply(self)[index] = value.toNumber());
            } else {
                members.getter(name, self -> cells.apply(self)[index]);
            }
        }
        if (!writable) {
            members.query("toJSON", 0, (self, call) -> {
                JsValue json = call.realm().newObject();
                names.forEach(name -> json.define(name, cells.apply(self)[place.applyAsInt(name)]));
                Stream.of(derived).forEach(name -> json.define(name, self.toJs().get(name)));
                return json;
            });
        }
    }
}
