package dev.loopscope.js.meter;

/**
 * One of the user's components.
 *
 * @param function the component itself or, in Vue, its setup or render function
 */
public record Component(String name, ScriptFunction function, Framework framework) {
    /** The frameworks whose trees of components can be read. */
    public enum Framework {
        REACT,
        PREACT,
        VUE
    }
}
