/** The only package that imports GraalJS: realms, values, promise jobs, modules and host bindings. */
@NullMarked
package dev.loopscope.js;

import org.jspecify.annotations.NullMarked;
