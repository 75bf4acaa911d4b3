/** Turns markup into nodes, with jsoup parsing HTML and the JDK parsing XML, and nodes into markup. */
@NullMarked
package dev.loopscope.browser.page.dom.markup;

import org.jspecify.annotations.NullMarked;
