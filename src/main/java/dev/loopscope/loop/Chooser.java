package dev.loopscope.loop;

import java.util.Iterator;
import java.util.List;

/** Answers every choice that the standards leave free. The first option is always what Chromium or Node does. */
public interface Chooser {

    /** False when the answer would be the first option, so that a loop need not list the others. */
    boolean isAsked();

    /** Picks one of two or more options, by its index. */
    int choose(List<Option> options);

    /** A loop looked at that many waiting tasks to list its options. */
    default void weighed(int tasks) {}

    /** A loop has so many tasks waiting that it lists no more options. */
    default void optionsWithheld() {}

    /** Gives those answers in turn, and the usual one once they run out. */
    static Chooser following(List<Integer> schedule) {
        Iterator<Integer> answers = schedule.iterator();
        return new Chooser() {
            @Override
            public boolean isAsked() {
                return answers.hasNext();
            }

            @Override
            public int choose(List<Option> options) {
                int answer = answers.hasNext() ? answers.next() : 0;
                return answer >= 0 && answer < options.size() ? answer : 0;
            }
        };
    }
}
