/** TextEncoder, TextDecoder, atob and btoa. */
@NullMarked
package dev.loopscope.web.encoding;

import org.jspecify.annotations.NullMarked;
