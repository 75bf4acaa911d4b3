package dev.loopscope.js.patterns;

/** One instruction of a {@link Program}. Only its {@link Linker} writes to it. */
final class Step {
    enum Op {
        /** One character. */
        CHARACTER,
        /** As many characters as there are, up to {@code most}, given back one by one. */
        RUN,
        /** Tries {@code branch}, and then {@code next}. */
        FORK,
        /** The head of a counted loop, whose body is {@code branch}. */
        COUNT,
        /** Starts a turn of a counted loop. */
        TURN,
        /** Leaves a counted loop. */
        LEAVE,
        /** Puts the position in a register. */
        SAVE,
        /** Fails if the turn that began at the saved position was empty, unless the loop still owed it. */
        PROGRESS,
        BACKREFERENCE,
        /** Looks ahead or behind with {@code branch}. */
        LOOK,
        START,
        END,
        LINE_START,
        LINE_END,
        WORD_BOUNDARY,
        ACCEPT
    }

    final Op op;
    final int id;
    Step next = this;
    Step branch = this;
    CharClass accepted = CharClass.ANY;
    Opening opening = Opening.ANY;
    int register;
    int counter = -1;
    int least;
    int most;
    boolean backward;
    boolean ignoresCase;

    /** The fewest characters that a match still takes from here. */
    int needs;

    /** Nothing that this run gives back could be what follows it. */
    boolean atomic;

    /** A negative look or boundary, or a lazy loop. */
    boolean inverted;

    Step(Op op, int id) {
        this.op = op;
        this.id = id;
    }
}
