/** What script sees of each kind of node. */
@NullMarked
package dev.loopscope.browser.page.dom.members;

import org.jspecify.annotations.NullMarked;
