/** The deflate formats, with zlib's bytes and error messages on every machine. */
@NullMarked
package dev.loopscope.web.deflate;

import org.jspecify.annotations.NullMarked;
