/** The scenario's {@code request} inputs: the clients that send them, and the account of why each waited. */
@NullMarked
package dev.loopscope.node.load;

import org.jspecify.annotations.NullMarked;
