package dev.loopscope.loop;

/** The standard's task sources. Tasks of one source keep their order; between sources the loop is free. */
public enum TaskSource {
    INPUT,
    TIMER,
    DOM,
    /** {@code window.postMessage}. Each port and worker has a queue of its own. */
    MESSAGE,
    NETWORK,
    /** A parser that has yielded. Nothing keeps it behind the tasks that the page's scripts have queued. */
    PARSER,
    HISTORY,
    PERFORMANCE,
    DATABASE,
    LOCKS
}
