/** Audio and video elements, short of decoding. */
@NullMarked
package dev.loopscope.browser.page.dom.media;

import org.jspecify.annotations.NullMarked;
