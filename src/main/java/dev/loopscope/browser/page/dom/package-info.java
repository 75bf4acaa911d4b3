/** Node trees, from the <a href="https://dom.spec.whatwg.org/#nodes">DOM standard</a>. No walk over a tree recurses. */
@NullMarked
package dev.loopscope.browser.page.dom;

import org.jspecify.annotations.NullMarked;
