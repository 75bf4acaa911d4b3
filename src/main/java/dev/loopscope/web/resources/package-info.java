/** What an address holds: the scenario's files and mocked network, and blob and data URLs. */
@NullMarked
package dev.loopscope.web.resources;

import org.jspecify.annotations.NullMarked;
