/** Addresses, from the <a href="https://url.spec.whatwg.org/">URL standard</a>. */
@NullMarked
package dev.loopscope.web.url;

import org.jspecify.annotations.NullMarked;
