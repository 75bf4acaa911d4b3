/** Source maps: where built code came from, what its functions were called, and which of it is a library's. */
@NullMarked
package dev.loopscope.js.maps;

import org.jspecify.annotations.NullMarked;
