package dev.loopscope.protocol;

/** What a worker is asked to do. A new kind needs a constant here and a case in the worker's main class. */
public enum RequestKind {
    /** Takes a scenario and answers with its result. */
    RUN,
    /** Takes a scenario and answers with its allowed orders. */
    EXPLORE,
    /** Takes a submission and answers with its grading. */
    GRADE,
    /** Takes a scenario that has a budget, and answers with its result and its grading. */
    RUN_AND_GRADE,
    /** Takes a trial and answers with what its slowest interaction came to. */
    TRIAL
}
