/** Child processes that run Node, with their pipes and their channel for messages. */
@NullMarked
package dev.loopscope.node.children;

import org.jspecify.annotations.NullMarked;
