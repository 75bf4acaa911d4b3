/** What all layout algorithms share: the space that a box is offered, its size, and the fragment that comes of it. */
@NullMarked
package dev.loopscope.browser.page.layout.sizing;

import org.jspecify.annotations.NullMarked;
