/** XPath 1.0 over the DOM. */
@NullMarked
package dev.loopscope.browser.page.dom.xpath;

import org.jspecify.annotations.NullMarked;
