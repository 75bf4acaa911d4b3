package dev.loopscope.js;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;

/** A {@code delete} makes a hash table of a large object, which script must not be able to tell. */
class LargeObjectsTest {
    @Test
    void keysKeepTheirOrderAndTheirAttributes() {
        assertThat(Simulations.lines("""
                        const mark = Symbol('mark'), base = { inherited: 1 }, o = Object.create(base);
                        Object.defineProperty(o, 'fixed', { value: 1 });
                        Object.defineProperty(o, 'double', { get() { return 2 * this.k1 }, enumerable: true });
                        for (let i = 0; i < 100; i++) o['k' + i] = i;
                        o[mark] = 3; o[7] = 7; o[2] = 2;
                        const read = () => o.k99;
                        read();
                        console.log(delete o.k0, delete o.fixed, delete o?.k99, read(), o.double, o[mark], o.inherited);
                        o.k0 = 0;
                        const keys = Object.keys(o);
                        console.log(keys.slice(0, 4).join(), keys.at(-1), keys.length, Object.getPrototypeOf(o) === base);
                        Object.freeze(o);
                        console.log(delete o.k1, Object.isFrozen(o), structuredClone(o).k5, { ...o }.k5);
                        """))
                .containsExactly("true false true undefined 2 3 1", "2,7,double,k1 k0 102 true", "false true 5 5");
    }

    @Test
    void reflectDeletesAsTheOperatorDoes() {
        assertThat(Simulations.lines("""
                        const o = Object.fromEntries(Array.from({ length: 100 }, (_, i) => ['k' + i, i]));
                        console.log(Reflect.deleteProperty(o, 'k0'), 'k0' in o);
                        o.k0 = 0;
                        console.log(Object.keys(o)[0], Object.keys(o).at(-1));
                        """)).containsExactly("true false", "k1 k0");
    }
}
