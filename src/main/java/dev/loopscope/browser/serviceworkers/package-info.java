/** Service workers: their registrations, their events, and their being started and stopped. */
@NullMarked
package dev.loopscope.browser.serviceworkers;

import org.jspecify.annotations.NullMarked;
