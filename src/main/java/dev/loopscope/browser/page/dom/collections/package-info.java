/** Lists of nodes, attributes and tokens, most of them live. */
@NullMarked
package dev.loopscope.browser.page.dom.collections;

import org.jspecify.annotations.NullMarked;
