package dev.loopscope.analysis;

/** Looks for one kind of fault in one run. Its constructor subscribes to the events that it needs. */
interface Rule {
    /** The run is over: report what could only be judged now. */
    default void finish() {}
}
