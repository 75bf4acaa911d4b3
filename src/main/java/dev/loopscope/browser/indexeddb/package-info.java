/** IndexedDB: the {@code Idb} classes are what script holds, and the rest is the database behind them. */
@NullMarked
package dev.loopscope.browser.indexeddb;

import org.jspecify.annotations.NullMarked;
