package dev.loopscope.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.scenario.RuntimeKind;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProgramTest {

    private final Grammar grammar = new Grammar(RuntimeKind.NODE);

    @Test
    void aSeedDecidesItsProgram() {
        assertThat(grammar.scenario(7))
                .isEqualTo(new Grammar(RuntimeKind.NODE).scenario(7))
                .isNotEqualTo(grammar.scenario(8));
    }

    @Test
    void shrinkingKeepsOnlyTheStatementThatHasTheFault() {
        Predicate<Program> hasFault = program -> program.script().contains("emitter.once");
        List<Program> shrunk = IntStream.range(0, 100)
                .mapToObj(grammar::program)
                .filter(hasFault)
                .map(program -> program.shrunk(
                        simpler -> simpler.stream().filter(hasFault).findFirst()))
                .toList();

        assertThat(shrunk).isNotEmpty().allSatisfy(program -> {
            assertThat(program.main().statements()).hasSize(1);
            assertThat(program.main().statements().get(0).template()).startsWith("emitter.once");
            assertThat(program.main().statements().get(0).bodies())
                    .allMatch(body -> body.statements().isEmpty());
        });
    }
}
