/** The endpoints of saved scenarios. */
@NullMarked
package dev.loopscope.service.saved;

import org.jspecify.annotations.NullMarked;
