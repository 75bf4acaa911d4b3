/** SVG's interfaces and geometry: coordinate systems, bounding boxes, text lengths and reflected values. */
@NullMarked
package dev.loopscope.browser.page.svg;

import org.jspecify.annotations.NullMarked;
