/** Events and aborting, from the <a href="https://dom.spec.whatwg.org/#events">DOM standard</a>. */
@NullMarked
package dev.loopscope.web.events;

import org.jspecify.annotations.NullMarked;
