/** Makes a scenario's JSON of what users have: a folder, a zip, a HAR file, a query. The service and the command line share it. */
@NullMarked
package dev.loopscope.intake;

import org.jspecify.annotations.NullMarked;
