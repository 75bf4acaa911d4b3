/** Assembles Node: its globals, its built-in modules, and how a run starts. */
@NullMarked
package dev.loopscope.node.globals;

import org.jspecify.annotations.NullMarked;
