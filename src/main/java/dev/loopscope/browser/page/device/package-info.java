/** What a page can learn of its device and its permissions. */
@NullMarked
package dev.loopscope.browser.page.device;

import org.jspecify.annotations.NullMarked;
