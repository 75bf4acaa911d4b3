/** The geometry under canvas and SVG: points, matrices, paths and the sizes of images. */
@NullMarked
package dev.loopscope.browser.graphics;

import org.jspecify.annotations.NullMarked;
