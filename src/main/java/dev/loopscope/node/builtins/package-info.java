/** Finds a built-in module by name, and reports what Node has and Loopscope lacks. */
@NullMarked
package dev.loopscope.node.builtins;

import org.jspecify.annotations.NullMarked;
