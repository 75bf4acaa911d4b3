/** Text and bytes: UTF-8, TextEncoder, TextDecoder and Base64. */
@NullMarked
package dev.loopscope.web.encoding;

import org.jspecify.annotations.NullMarked;
