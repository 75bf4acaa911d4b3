/** The beans that any Spring Boot application gets from the library. */
@NullMarked
package dev.loopscope.service.autoconfigure;

import org.jspecify.annotations.NullMarked;
