package dev.loopscope.js.patterns;

import java.util.Arrays;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Searches a text as V8's Irregexp does, only to count the steps. The engine that gives the result often uses an
 * automaton, which never backtracks.
 *
 * <p>An ordinary search is simply run. Once one has taken many steps for each character that it has reached, it
 * remembers each state from which it failed, with the steps that this took. When it meets that state again it adds them
 * and fails at once. So the count stays exact, and a search of 2ⁿ steps is counted in about n.
 *
 * <p>The stack has three words for each entry: a step with a kind, and two values.
 */
public final class Backtracker {
    /** Months of matching. Counting stops here. */
    public static final long MAX_STEPS = 1L << 54;

    private static final int FREE_STEPS = 2_000;
    private static final int STEPS_FOR_EACH_CHARACTER = 40;
    private static final int MAX_STACK = 3 << 21;
    private static final int KEPT_STACK = 3 << 8;
    private static final int EFFORT_REPORTED = 1 << 16;

    /** What going back to a choice costs, where testing a character costs 1. A run gives back for nothing. */
    private static final int RETREAT = 5;

    private static final int CHOICE = 0;
    private static final int RUN = 1;
    private static final int UNDO = 2;
    private static final int STATE = 3;
    private static final int KIND_BITS = 2;

    private final boolean knowsAtomicRuns;
    private final LongConsumer onEffort;
    private long[] stack = new long[3 << 4];
    private int top;
    private int[] registers = {};
    private @Nullable Failures failures;
    private int from;
    private int furthest;
    private int position;
    private long steps;
    private long recalled;
    private long reported;
    private long passedOver;
    private boolean gaveUp;

    /**
     * Makes one for a realm, which uses it for one search at a time.
     *
     * @param knowsAtomicRuns true for Chromium's V8, which, unlike Node's, gives nothing back from a run where that
     *     cannot help, and starts no second attempt inside such a run
     * @param onEffort hears now and then how many more steps were really run, and may throw to end the search
     */
    public Backtracker(boolean knowsAtomicRuns, LongConsumer onEffort) {
        this.knowsAtomicRuns = knowsAtomicRuns;
        this.onEffort = onEffort;
    }

    public long steps() {
        return steps;
    }

    /** The positions at which no match could start, by their character alone. */
    public long passedOver() {
        return passedOver;
    }

    /** The last search took more steps than the length of its text explains. */
    public boolean wasExcessive() {
        return failures != null;
    }

    /** The last search was too long or too deep to finish, so its count is a lower bound and it has no verdict. */
    public boolean gaveUp() {
        return gaveUp;
    }

    /** Where the first match ends; -1 if there is none. */
    public int search(Program program, Subject text, int start) {
        begin(program, start);
        int last = program.anchored ? start : text.length - program.shortest;
        int end = -1;
        for (int at = Math.max(start, text.length - program.reach); at <= last && end < 0 && !gaveUp; at++) {
            if (at < text.length && !program.opening.allows(text.unit(at))) {
                passedOver++;
            } else {
                end = match(program, text, program.first, at);
                at = end < 0 ? lastUnitTried(program, text, at) : at;
            }
        }
        stack = stack.length > KEPT_STACK ? new long[KEPT_STACK] : stack;
        return end;
    }

    private int lastUnitTried(Program program, Subject text, int start) {
        CharClass run = knowsAtomicRuns ? program.leadingRun : null;
        int at = start;
        while (run != null && at < text.length && run.accepts(text.after(at, program.unicode))) {
            at += Character.charCount(text.after(at, program.unicode));
        }
        return at > start || at == text.length
                ? Math.max(start, at - 1)
                : at + Character.charCount(text.after(at, program.unicode)) - 1;
    }

    private void begin(Program program, int start) {
        if (registers.length != program.registers) {
            registers = new int[program.registers];
        }
        Arrays.fill(registers, 0);
        failures = null;
        from = start;
        furthest = start;
        top = 0;
        steps = 0;
        recalled = 0;
        reported = 0;
        passedOver = 0;
        gaveUp = false;
    }

    private int match(Program program, Subject text, Step first, int start) {
        int base = top;
        position = start;
        for (Step step = first; step != null && !gaveUp; ) {
            if (step.op == Step.Op.ACCEPT) {
                top = base;
                return position;
            }
            steps++;
            Step next = take(program, text, step);
            step = next != null ? next : retreat(program, text, base);
        }
        return -1;
    }

    /** Returns the step to go on with; null if this one fails. */
    private @Nullable Step take(Program program, Subject text, Step step) {
        return switch (step.op) {
            case CHARACTER -> passes(step, step.backward ? moveBack(program, text, step) : move(program, text, step));
            case RUN -> failsAgain(program, step) ? null : run(program, text, step);
            case FORK -> fork(program, text, step);
            case COUNT -> failsAgain(program, step) ? null : count(step);
            case TURN -> set(step, Math.min(registers[step.register] + 1, step.most));
            case LEAVE -> set(step, 0);
            case SAVE -> set(step, position);
            case PROGRESS ->
                passes(step, position != registers[step.register] || registers[step.counter] <= step.least);
            case BACKREFERENCE -> passes(step, repeatsGroup(text, step));
            case LOOK -> look(program, text, step);
            case START -> passes(step, position == 0);
            case END -> passes(step, position == text.length);
            case LINE_START -> passes(step, position == 0 || text.isAt(position - 1, CharClass.LINE_END));
            case LINE_END -> passes(step, position == text.length || text.isAt(position, CharClass.LINE_END));
            case WORD_BOUNDARY ->
                passes(step, text.isAt(position - 1, CharClass.WORD) != text.isAt(position, CharClass.WORD));
            case ACCEPT -> step;
        };
    }

    private static @Nullable Step passes(Step step, boolean holds) {
        return holds != step.inverted ? step.next : null;
    }

    private boolean move(Program program, Subject text, Step step) {
        int character = position < text.length ? text.after(position, program.unicode) : -1;
        boolean accepted = character >= 0 && step.accepted.accepts(character);
        position += accepted ? Character.charCount(character) : 0;
        return accepted;
    }

    private boolean moveBack(Program program, Subject text, Step step) {
        int character = position > 0 ? text.before(position, program.unicode) : -1;
        position -= Character.charCount(character);
        return character >= 0 && step.accepted.accepts(character);
    }

    private Step run(Program program, Subject text, Step step) {
        int start = position;
        // One character at a time makes each position a state to remember.
        boolean singly = failures != null && step.most == Term.UNBOUNDED;
        int taken = 0;
        while (taken < (singly ? 1 : step.most) && move(program, text, step)) {
            taken++;
        }
        if (taken > 0 && !(knowsAtomicRuns && step.atomic)) {
            push(step.next.id, RUN, position, start);
        }
        steps += singly ? 0 : taken;
        return singly && taken > 0 ? step : step.next;
    }

    private @Nullable Step fork(Program program, Subject text, Step step) {
        if (text.length - position < step.needs) {
            return null;
        }
        if (position < text.length && !step.opening.allows(text.unit(position))) {
            return step.next;
        }
        return failsAgain(program, step) ? null : choose(step.branch, step.next, position);
    }

    private Step count(Step head) {
        int turns = registers[head.register];
        if (turns < head.least || turns >= head.most) {
            return turns < head.least ? head.branch : head.next;
        }
        return head.inverted ? choose(head.next, head.branch, position) : choose(head.branch, head.next, position);
    }

    private Step choose(Step now, Step later, int at) {
        push(later.id, CHOICE, at, 0);
        return now;
    }

    private Step set(Step step, int value) {
        push(step.register, UNDO, registers[step.register], 0);
        registers[step.register] = value;
        return step.next;
    }

    private boolean repeatsGroup(Subject text, Step step) {
        int group = registers[step.register];
        int length = Math.max(0, registers[step.register + 1] - group);
        int start = step.backward ? position - length : position;
        if (start < 0 || start + length > text.length) {
            return false;
        }
        int same = 0;
        while (same < length && text.isSame(group + same, start + same, step.ignoresCase)) {
            same++;
        }
        steps += same;
        position = step.backward ? start : start + length;
        return same == length;
    }

    private @Nullable Step look(Program program, Subject text, Step step) {
        int start = position;
        boolean found = match(program, text, step.branch, start) >= 0;
        furthest = Math.max(furthest, position);
        position = start;
        return passes(step, found);
    }

    /** Goes back to the latest choice that has an option left; null if none has. */
    private @Nullable Step retreat(Program program, Subject text, int base) {
        review();
        while (top > base) {
            top -= 3;
            int index = (int) (stack[top] >> KIND_BITS);
            int kind = (int) stack[top] & STATE;
            if (kind == UNDO) {
                registers[index] = (int) stack[top + 1];
            } else if (kind == STATE) {
                remember(stack[top + 1], steps - stack[top + 2]);
            } else {
                position = (int) stack[top + 1];
                if (kind == RUN) {
                    position -= Character.charCount(text.before(position, program.unicode));
                    stack[top + 1] = position;
                    top += position > stack[top + 2] ? 3 : 0;
                } else {
                    steps += RETREAT;
                }
                return program.steps[index];
            }
        }
        return null;
    }

    private void review() {
        furthest = Math.max(furthest, position);
        if (failures == null && steps > FREE_STEPS + (long) STEPS_FOR_EACH_CHARACTER * (furthest - from)) {
            failures = new Failures();
        }
        long effort = steps - recalled - reported;
        if (effort > EFFORT_REPORTED) {
            reported += effort;
            onEffort.accept(effort);
        }
    }

    private void remember(long state, long taken) {
        if (failures != null) {
            failures.add(state, taken);
        }
    }

    private boolean failsAgain(Program program, Step step) {
        if (failures == null) {
            return false;
        }
        long state = Failures.mix(Failures.mix(0, step.id), position);
        for (int i = 0; i < registers.length; i++) {
            // Of where a turn began, all that matters is whether it is still there.
            boolean onlyCompared = program.turnStarts.get(i);
            state = Failures.mix(state, onlyCompared ? (registers[i] == position ? 1 : 0) : registers[i]);
        }
        long known = failures.stepsFrom(state | Long.MIN_VALUE);
        if (known < 0) {
            push(0, STATE, state | Long.MIN_VALUE, steps);
            return false;
        }
        steps += known;
        recalled += known;
        gaveUp |= steps > MAX_STEPS;
        return true;
    }

    private void push(int index, int kind, long first, long second) {
        if (top == stack.length) {
            if (top >= MAX_STACK) {
                gaveUp = true;
                return;
            }
            stack = Arrays.copyOf(stack, 2 * top);
        }
        stack[top] = (long) index << KIND_BITS | kind;
        stack[top + 1] = first;
        stack[top + 2] = second;
        top += 3;
    }
}
