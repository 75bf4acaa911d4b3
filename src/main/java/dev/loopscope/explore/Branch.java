package dev.loopscope.explore;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A schedule, held as its departures from the usual answers. Together the branches of a search form a tree. */
final class Branch {

    private final @Nullable Branch parent;
    private final int choice;
    private final int option;
    private final Map<Long, Branch> children = new HashMap<>(0);

    private Branch(@Nullable Branch parent, int choice, int option) {
        this.parent = parent;
        this.choice = choice;
        this.option = option;
    }

    static Branch usual() {
        return new Branch(null, -1, 0);
    }

    /** The branch that follows this one up to that choice, and then takes that option. Null if it was made before. */
    @Nullable
    Branch fork(int atChoice, int withOption) {
        Branch stem = this;
        while (stem.choice >= atChoice) {
            stem = Objects.requireNonNull(stem.parent);
        }
        Branch child = new Branch(stem, atChoice, withOption);
        return stem.children.putIfAbsent((long) atChoice << Integer.SIZE | withOption, child) == null ? child : null;
    }

    List<Integer> schedule() {
        Integer[] answers = new Integer[choice + 1];
        Arrays.fill(answers, 0);
        for (Branch branch = this; branch.parent != null; branch = branch.parent) {
            answers[branch.choice] = branch.option;
        }
        return List.of(answers);
    }
}
