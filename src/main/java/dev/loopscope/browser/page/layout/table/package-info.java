/** Table layout. */
@NullMarked
package dev.loopscope.browser.page.layout.table;

import org.jspecify.annotations.NullMarked;
