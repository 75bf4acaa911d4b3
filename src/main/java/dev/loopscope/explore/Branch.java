package dev.loopscope.explore;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A schedule, held as its departures from the usual answers: those of its parent, and then one more. */
record Branch(@Nullable Branch parent, int choice, int option) {
    static final Branch USUAL = new Branch(null, -1, 0);

    List<Integer> schedule() {
        Integer[] answers = new Integer[choice + 1];
        Arrays.fill(answers, 0);
        for (Branch branch = this; branch.parent != null; branch = branch.parent) {
            answers[branch.choice] = branch.option;
        }
        return List.of(answers);
    }
}
