package dev.loopscope.web.console;

import dev.loopscope.js.JsValue;

/** A host object that chooses how it prints. Any other prints its class's name and what its getters give. */
public interface Inspectable {
    /**
     * A {@code String} is printed as it is. A {@code Map} gives the fields to print after the class's name, in its
     * order. Anything else is converted as by {@link JsValue#of} and printed in this object's place.
     */
    Object inspected();
}
