package dev.loopscope.js.patterns;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A parsed part of a pattern: what is known of its matches, and how to make its steps.
 *
 * @param single its class, if it is exactly one character
 */
record Term(
        int shortest,
        int longest,
        Opening opening,
        boolean atStart,
        boolean atEnd,
        @Nullable CharClass single,
        Code code) {
    static final int UNBOUNDED = Integer.MAX_VALUE;

    interface Code {
        /** Makes steps that go on to {@code next}, and returns the first. */
        Step link(Linker linker, Step next);
    }

    static Term character(CharClass accepted) {
        Opening opening = Opening.of(accepted);
        return new Term(1, 1, opening, false, false, accepted, (linker, next) -> linker.character(accepted, next));
    }

    static Term assertion(Step.Op op, boolean inverted) {
        return new Term(0, 0, Opening.NONE, op == Step.Op.START, op == Step.Op.END, null, (linker, next) -> {
            Step step = linker.step(op, next);
            step.inverted = inverted;
            return step;
        });
    }

    static Term backreference(Code code) {
        return new Term(0, UNBOUNDED, Opening.ANY, false, false, null, code);
    }

    static Term sequence(List<Term> terms) {
        if (terms.size() == 1) {
            return terms.get(0);
        }
        long shortest = 0;
        long longest = 0;
        Opening opening = Opening.NONE;
        for (Term term : terms) {
            opening = shortest == 0 ? opening.or(term.opening) : opening;
            shortest += term.shortest;
            longest += term.longest;
        }
        return new Term(
                bounded(shortest),
                bounded(longest),
                opening,
                !terms.isEmpty() && terms.get(0).atStart,
                !terms.isEmpty() && terms.get(terms.size() - 1).atEnd,
                null,
                (linker, next) -> linker.sequence(terms, next));
    }

    static Term choice(List<Term> terms) {
        Term all = terms.get(0);
        for (Term term : terms.subList(1, terms.size())) {
            all = new Term(
                    Math.min(all.shortest, term.shortest),
                    Math.max(all.longest, term.longest),
                    all.opening.or(term.opening),
                    all.atStart && term.atStart,
                    all.atEnd && term.atEnd,
                    null,
                    (linker, next) -> linker.choice(terms, next));
        }
        return all;
    }

    Term repeated(int least, int most, boolean lazy) {
        return new Term(
                bounded((long) shortest * least),
                bounded((long) longest * most),
                opening,
                false,
                false,
                null,
                (linker, next) -> linker.loop(this, least, most, lazy, next));
    }

    Term captured(int group) {
        return new Term(
                shortest, longest, opening, atStart, atEnd, null, (linker, next) -> linker.capture(this, group, next));
    }

    Term lookedAt(boolean behind, boolean negative) {
        return new Term(
                0, 0, Opening.NONE, false, false, null, (linker, next) -> linker.look(this, behind, negative, next));
    }

    /** What the next character must be for it to match. */
    Opening required() {
        return shortest == 0 ? Opening.ANY : opening;
    }

    private static int bounded(long length) {
        return (int) Math.min(length, UNBOUNDED);
    }
}
