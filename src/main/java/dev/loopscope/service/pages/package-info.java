/** The playground and the embeddable player. */
@NullMarked
package dev.loopscope.service.pages;

import org.jspecify.annotations.NullMarked;
