/** What every endpoint shares: reading bodies, writing answers and problems. */
@NullMarked
package dev.loopscope.service.http;

import org.jspecify.annotations.NullMarked;
