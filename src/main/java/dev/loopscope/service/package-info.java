/** The HTTP service, in packages by feature. Only these import Spring. */
@NullMarked
package dev.loopscope.service;

import org.jspecify.annotations.NullMarked;
