/** The performance timeline: marks, measures, and the observers of every kind of entry. */
@NullMarked
package dev.loopscope.web.timeline;

import org.jspecify.annotations.NullMarked;
