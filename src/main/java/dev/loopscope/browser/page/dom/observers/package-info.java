/** <a href="https://dom.spec.whatwg.org/#mutation-observers">Mutation observers</a>. */
@NullMarked
package dev.loopscope.browser.page.dom.observers;

import org.jspecify.annotations.NullMarked;
