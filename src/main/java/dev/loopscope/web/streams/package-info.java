/** Readable, writable and transform <a href="https://streams.spec.whatwg.org/">streams</a>, with default readers only. */
@NullMarked
package dev.loopscope.web.streams;

import org.jspecify.annotations.NullMarked;
