/** The <a href="https://html.spec.whatwg.org/#semantics">elements of HTML</a> and SVG, but for form controls. */
@NullMarked
package dev.loopscope.browser.page.dom.html;

import org.jspecify.annotations.NullMarked;
