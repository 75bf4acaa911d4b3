/** <a href="https://html.spec.whatwg.org/#custom-elements">Custom elements</a>: their registry, upgrades and reactions. */
@NullMarked
package dev.loopscope.browser.page.dom.custom;

import org.jspecify.annotations.NullMarked;
