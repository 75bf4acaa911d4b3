/** <a href="https://html.spec.whatwg.org/#forms">Forms</a> and their controls. */
@NullMarked
package dev.loopscope.browser.page.dom.forms;

import org.jspecify.annotations.NullMarked;
