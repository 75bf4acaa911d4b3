/** localStorage and sessionStorage. */
@NullMarked
package dev.loopscope.browser.storage;

import org.jspecify.annotations.NullMarked;
