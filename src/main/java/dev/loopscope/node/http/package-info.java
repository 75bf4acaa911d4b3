/** Node's {@code http} and {@code https} modules, and {@code fetch} to the program's own servers. */
@NullMarked
package dev.loopscope.node.http;

import org.jspecify.annotations.NullMarked;
