/** Text and bytes, with no script involved. */
@NullMarked
package dev.loopscope.web.text;

import org.jspecify.annotations.NullMarked;
