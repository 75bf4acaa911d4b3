/** Blobs, files and their readers, from the <a href="https://w3c.github.io/FileAPI/">File API</a>. */
@NullMarked
package dev.loopscope.web.files;

import org.jspecify.annotations.NullMarked;
