/** CommonJS and ES modules, how each loads the other, and the table of built-in modules. */
@NullMarked
package dev.loopscope.node.modules;

import org.jspecify.annotations.NullMarked;
