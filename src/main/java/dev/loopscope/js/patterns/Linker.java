package dev.loopscope.js.patterns;

import dev.loopscope.js.patterns.Step.Op;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Turns terms into steps, from the last to the first. */
final class Linker {
    private static final int MOST_UNROLLED = 8;

    final List<Step> steps = new ArrayList<>();

    /** The registers that hold where a turn began. The first ones hold groups, two for each. */
    final BitSet turnStarts = new BitSet();

    int registers;

    private final BitSet referenced;
    private boolean backward;

    /** @param referenced the groups that a backreference names. No other group affects a match. */
    Linker(BitSet referenced) {
        this.referenced = referenced;
        this.registers = 2 * referenced.length();
    }

    Step accept() {
        Step step = new Step(Op.ACCEPT, steps.size());
        steps.add(step);
        return step;
    }

    Step step(Op op, Step next) {
        Step step = new Step(op, steps.size());
        step.next = next;
        step.backward = backward;
        step.needs = next.needs;
        steps.add(step);
        return step;
    }

    Step onRegister(Op op, int register, Step next) {
        Step step = step(op, next);
        step.register = register;
        return step;
    }

    Step character(CharClass accepted, Step next) {
        Step step = step(Op.CHARACTER, next);
        step.accepted = accepted;
        step.needs += backward ? 0 : 1;
        return step;
    }

    Step sequence(List<Term> terms, Step next) {
        Step first = next;
        for (int i = 0; i < terms.size(); i++) {
            first = terms.get(backward ? i : terms.size() - 1 - i).code().link(this, first);
        }
        return first;
    }

    Step choice(List<Term> terms, Step next) {
        Step first = terms.get(terms.size() - 1).code().link(this, next);
        for (int i = terms.size() - 2; i >= 0; i--) {
            first = step(Op.FORK, first);
            enter(first, terms.get(i), terms.get(i).code().link(this, next));
        }
        return first;
    }

    Step capture(Term term, int group, Step next) {
        if (!referenced.get(group)) {
            return term.code().link(this, next);
        }
        Step close = onRegister(Op.SAVE, 2 * group + (backward ? 0 : 1), next);
        return onRegister(Op.SAVE, 2 * group + (backward ? 1 : 0), term.code().link(this, close));
    }

    Step look(Term term, boolean behind, boolean negative, Step next) {
        Step look = step(Op.LOOK, next);
        look.inverted = negative;
        backward = behind;
        look.branch = term.code().link(this, accept());
        backward = look.backward;
        return look;
    }

    Step loop(Term term, int least, int most, boolean lazy, Step next) {
        CharClass single = term.single();
        if (single != null && !lazy && !backward && least <= MOST_UNROLLED) {
            return run(single, least, most, next);
        }
        boolean needsCounter = least > 1 || (most != 1 && most != Term.UNBOUNDED) || term.shortest() == 0;
        return needsCounter ? counted(term, least, most, lazy, next) : uncounted(term, least, most, lazy, next);
    }

    private Step run(CharClass accepted, int least, int most, Step next) {
        Step first = next;
        if (most > least) {
            first = step(Op.RUN, next);
            first.accepted = accepted;
            first.most = most == Term.UNBOUNDED ? most : most - least;
            first.atomic = next.op == Op.END || (next.op == Op.CHARACTER && accepted.excludes(next.accepted));
        }
        for (int i = 0; i < least; i++) {
            first = character(accepted, first);
        }
        return first;
    }

    private Step uncounted(Term term, int least, int most, boolean lazy, Step next) {
        Step fork = step(Op.FORK, next);
        Step body = term.code().link(this, most == 1 ? next : fork);
        if (lazy) {
            fork.branch = next;
            fork.next = body;
            fork.opening = next.op == Op.CHARACTER && !backward ? Opening.of(next.accepted) : Opening.ANY;
        } else {
            enter(fork, term, body);
        }
        return least == 0 ? fork : body;
    }

    private Step counted(Term term, int least, int most, boolean lazy, Step next) {
        int counter = registers++;
        Step head = onRegister(Op.COUNT, counter, onRegister(Op.LEAVE, counter, next));
        head.least = least;
        head.most = most;
        head.inverted = lazy;
        Step turn = onRegister(
                Op.TURN,
                counter,
                term.shortest() == 0 ? checked(term, head) : term.code().link(this, head));
        // With no upper bound, all turns past those that are owed are alike.
        turn.most = most == Term.UNBOUNDED ? least + 1 : most;
        head.branch = turn;
        return head;
    }

    private Step checked(Term term, Step head) {
        int start = registers++;
        turnStarts.set(start);
        Step progress = onRegister(Op.PROGRESS, start, head);
        progress.counter = head.register;
        progress.least = head.least;
        return onRegister(Op.SAVE, start, term.code().link(this, progress));
    }

    private void enter(Step fork, Term term, Step branch) {
        fork.branch = branch;
        fork.needs = Math.min(fork.needs, branch.needs);
        fork.opening = backward ? Opening.ANY : term.required();
    }
}
