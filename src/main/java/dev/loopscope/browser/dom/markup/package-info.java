/** Turns markup into nodes, with jsoup as the parser, and nodes into markup. */
@NullMarked
package dev.loopscope.browser.dom.markup;

import org.jspecify.annotations.NullMarked;
