/** The <a href="https://fetch.spec.whatwg.org/">Fetch standard</a> and WebSockets, answered from the scenario. */
@NullMarked
package dev.loopscope.web.fetch;

import org.jspecify.annotations.NullMarked;
