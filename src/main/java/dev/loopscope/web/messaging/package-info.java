/** Structured cloning, and the <a href="https://html.spec.whatwg.org/#web-messaging">ports</a> that carry clones. */
@NullMarked
package dev.loopscope.web.messaging;

import org.jspecify.annotations.NullMarked;
