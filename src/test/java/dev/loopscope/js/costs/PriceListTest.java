package dev.loopscope.js.costs;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.js.nodes.function.JSBuiltin;
import com.oracle.truffle.js.runtime.JSContext;
import dev.loopscope.js.Engine;
import dev.loopscope.js.engine.GraalEngine;
import dev.loopscope.js.internals.Internals;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PriceListTest {
    @Test
    void everyBuiltInHasAPriceOrAReasonForNone() {
        JSContext context = (JSContext) Internals.read(Internals.field(Engine.class, "context"), GraalEngine.start());
        Set<String> all = Internals.builtinsOf(context).stream()
                .map(function -> Internals.read(Internals.INITIALIZER, function))
                .map(metered -> Internals.read(Internals.field(metered.getClass(), "builtin"), metered))
                .map(builtin -> ((JSBuiltin) builtin).getFullName().toString())
                .collect(Collectors.toCollection(TreeSet::new));

        assertThat(PriceList.all().keySet()).containsExactlyInAnyOrderElementsOf(all);
        PriceList.all().forEach((name, price) -> assertThat(
                        price.flat() != null || price.before() != null || price.after() != null)
                .as("%s is charged, or says why not", name)
                .isEqualTo(price.whyFree() == null));
    }
}
