package dev.loopscope.differential;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.loopscope.differential.Productions.Production;
import dev.loopscope.differential.ThreeWays.Difference;
import dev.loopscope.differential.ThreeWays.Fault;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ThreeWaysTest {

    private final RealNode node = new RealNode();

    @Test
    void shortcutsChangeNothingAndNodePrintsTheSame() {
        ThreeWays threeWays = new ThreeWays(node.isVersion24() ? node : null);
        assertThat(threeWays.differences(1, 300).stream().limit(3).map(threeWays::shrunk))
                .isEmpty();
    }

    @Test
    void aSeedDecidesItsProgram() {
        assertThat(Specimen.of(7)).isEqualTo(Specimen.of(7));
        assertThat(Specimen.of(7).scenario().script())
                .isNotEqualTo(Specimen.of(8).scenario().script());
    }

    @Test
    void everyChoiceOfTheGrammarIsTaken() {
        Set<Production> taken = LongStream.range(0, 20_000)
                .mapToObj(seed -> Specimen.GRAMMAR.derive("program", new SplittableRandom(seed)))
                .flatMap(Derivation::all)
                .map(Derivation::production)
                .collect(Collectors.toSet());
        assertThat(Specimen.GRAMMAR.all())
                .filteredOn(choice -> !taken.contains(choice))
                .isEmpty();
    }

    @Test
    void aFaultIsShrunkToWhatCausesIt() {
        Derivation thrower = new Derivation(new Production("anywhere", 1, "throw 1;"), List.of());
        Derivation healthy = Specimen.of(1).derivation();
        Derivation both = new Derivation(
                new Production("program", 1, "<program>\n<section>"),
                List.of(
                        healthy,
                        Specimen.GRAMMAR.asUseOf("section", thrower).findFirst().orElseThrow()));
        ThreeWays threeWays = new ThreeWays(null);

        List<Difference> found = threeWays.differences(List.of(Specimen.of(1).with(both)));

        assertThat(found).extracting(Difference::fault).containsExactly(Fault.UNFINISHED);
        assertThat(threeWays.shrunk(found.get(0)).specimen().scenario().script())
                .isEqualTo("throw 1;\n");
    }

    @Test
    void aDifferenceFromNodeIsShown() {
        assumeTrue(node.isVersion24(), "NODE_BIN is not Node 24");
        Production printsTheTime = new Production("program", 1, "console.log(1); console.log(performance.now());");

        List<Difference> found =
                new ThreeWays(node).differences(List.of(Specimen.of(1).with(new Derivation(printsTheTime, List.of()))));

        assertThat(found).extracting(Difference::fault).containsExactly(Fault.NODE);
        assertThat(found.get(0).detail()).startsWith("At /1");
    }
}
