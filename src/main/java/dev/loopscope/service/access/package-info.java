/** Who may call what, from where, and how often. */
@NullMarked
package dev.loopscope.service.access;

import org.jspecify.annotations.NullMarked;
