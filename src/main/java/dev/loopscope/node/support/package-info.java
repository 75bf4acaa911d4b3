/** What Node's modules are built with: plain objects, coded errors, argument checks and async functions in Java. */
@NullMarked
package dev.loopscope.node.support;

import org.jspecify.annotations.NullMarked;
