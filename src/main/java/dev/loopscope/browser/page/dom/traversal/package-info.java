/** <a href="https://dom.spec.whatwg.org/#traversal">Tree walkers and node iterators</a>. */
@NullMarked
package dev.loopscope.browser.page.dom.traversal;

import org.jspecify.annotations.NullMarked;
