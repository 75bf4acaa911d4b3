package dev.loopscope.js;

import dev.loopscope.js.costs.SlowMatch;
import dev.loopscope.js.maps.SourceMaps;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a realm needs from the runtime around it. */
public interface RealmHost {
    void enqueue(PromiseJob job);

    /** A promise was rejected while it had no handler. */
    void rejected(JsValue promise);

    /** A promise that was rejected with no handler has now got one. */
    void rejectionHandled(JsValue promise);

    /** The engine made a ReferenceError or TypeError. */
    void noticed(EngineError mistake);

    /** The running code may have touched that. */
    void touched(Touch touch);

    /** Script looked for a member that an object does not have. */
    default void noticed(Absence absence) {}

    default void noticed(ReplacedWork replaced) {}

    default void noticed(SlowMatch match) {}

    /** The running code needs a feature of the language that the engine lacks. */
    default void lacks(String feature) {}

    /** The running code gets a feature of the language that is close to the real one, but for that difference. */
    default void approximates(String difference, String advice) {}

    default void awaiting(Await await) {}

    /** True for Node, whose V8 is older than the browser's and lacks the newest built-ins. */
    default boolean hasOlderV8() {
        return false;
    }

    /** False in Node, whose globals are plain functions, where a browser's are methods of the global object. */
    default boolean checksGlobalReceiver() {
        return true;
    }

    /** For a method or accessor that was called on something other than an instance of that interface. */
    default RuntimeException invalidReceiver(String interfaceName) {
        return JsError.typeError("Illegal invocation");
    }

    /** What a host function whose errors begin with that lead throws in place of that error. Null keeps it. */
    default @Nullable RuntimeException reworded(String lead, Supplier<JsValue> error) {
        return null;
    }

    SourceMaps sourceMaps();

    double random();

    ModuleSource moduleSource();

    SharedMemory.Waiting waiting();
}
