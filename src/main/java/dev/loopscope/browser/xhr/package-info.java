/** <a href="https://xhr.spec.whatwg.org/">XMLHttpRequest</a>, over the network that fetch uses. */
@NullMarked
package dev.loopscope.browser.xhr;

import org.jspecify.annotations.NullMarked;
