/** Realms, values, host bindings, promise jobs and modules. Only this package and those inside it import GraalJS. */
@NullMarked
package dev.loopscope.js;

import org.jspecify.annotations.NullMarked;
