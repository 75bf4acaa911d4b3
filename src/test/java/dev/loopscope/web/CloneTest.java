package dev.loopscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.simulation.Simulations;
import java.util.List;
import org.junit.jupiter.api.Test;

class CloneTest {
    @Test
    void aCopyCostsBySizeAndATransferDoesNot() {
        List<String> costs = Simulations.lines("""
                const buffer = new ArrayBuffer(32 << 20);
                for (const transfer of [[], [buffer]]) {
                  const start = performance.now();
                  structuredClone(buffer, { transfer });
                  console.log(performance.now() - start);
                }""");

        assertThat(Double.parseDouble(costs.get(0))).isGreaterThan(5);
        assertThat(Double.parseDouble(costs.get(1))).isLessThan(0.2);
    }

    @Test
    void sharedMemoryIsNotCopied() {
        assertThat(Simulations.lines("""
                const cells = new Int32Array(new SharedArrayBuffer(8));
                const twin = structuredClone(cells);
                twin[1] = 7;
                console.log(cells[1], twin.buffer === cells.buffer);""")).containsExactly("7 false");
    }

    @Test
    void gettersThatCloneWithoutEndThrowARangeError() {
        assertThat(Simulations.lines("""
                const trap = { get next() { return structuredClone(trap); } };
                try { structuredClone(trap); } catch (e) { console.log(e.name, structuredClone([1]).length); }""")).containsExactly("RangeError 1");
    }
}
