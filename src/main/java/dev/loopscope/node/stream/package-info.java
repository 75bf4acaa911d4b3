/** Node's streams. Each event comes on the same tick as in Node, because lessons print their order. */
@NullMarked
package dev.loopscope.node.stream;

import org.jspecify.annotations.NullMarked;
