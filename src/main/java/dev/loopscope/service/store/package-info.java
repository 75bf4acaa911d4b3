/** Where saved scenarios are kept. */
@NullMarked
package dev.loopscope.service.store;

import org.jspecify.annotations.NullMarked;
