package dev.loopscope.js;

/** What a realm needs from the runtime around it. */
public interface RealmHost {
    void enqueue(PromiseJob job);

    /** A promise was rejected while it had no handler. */
    void rejected(JsValue promise);

    /** A promise that was rejected with no handler has now got one. */
    void rejectionHandled(JsValue promise);

    /** The engine made a ReferenceError or TypeError. */
    void noticed(Mistake mistake);

    /** The running code may have touched that. */
    void touched(Touch touch);

    /** Script looked for a member that an object does not have. */
    default void noticed(Absence absence) {}

    default void awaiting(Await await) {}

    /** True for Node, whose V8 is older than the browser's and lacks the newest built-ins. */
    default boolean hasOlderV8() {
        return false;
    }

    double random();

    ModuleSource moduleSource();

    SharedMemory.Waiting waiting();
}
