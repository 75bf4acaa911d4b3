/** The part of Node's {@code crypto} that lessons on the thread pool use: hashes, key derivation and seeded randomness. */
@NullMarked
package dev.loopscope.node.crypto;

import org.jspecify.annotations.NullMarked;
