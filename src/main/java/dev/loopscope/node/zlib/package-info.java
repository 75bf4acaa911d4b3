/** The zlib module. */
@NullMarked
package dev.loopscope.node.zlib;

import org.jspecify.annotations.NullMarked;
