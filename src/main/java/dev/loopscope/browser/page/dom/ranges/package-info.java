/** Live <a href="https://dom.spec.whatwg.org/#ranges">ranges</a>. */
@NullMarked
package dev.loopscope.browser.page.dom.ranges;

import org.jspecify.annotations.NullMarked;
