package dev.loopscope.web.deflate;

import java.util.List;

/**
 * How hard a compression level looks for matches. The numbers are zlib's.
 *
 * @param goodLength after a match this long, it makes a quarter of the tries
 * @param lazyLength a match this long is taken without a look at the next place
 * @param niceLength a match this long ends the search
 * @param tries how far it follows a chain
 */
record Level(int goodLength, int lazyLength, int niceLength, int tries) {
    static final List<Level> ALL = List.of(
            new Level(0, 0, 0, 0),
            new Level(4, 4, 8, 4),
            new Level(4, 5, 16, 8),
            new Level(4, 6, 32, 32),
            new Level(4, 4, 16, 16),
            new Level(8, 16, 32, 32),
            new Level(8, 16, 128, 128),
            new Level(8, 32, 128, 256),
            new Level(32, 128, 258, 1024),
            new Level(32, 258, 258, 4096));
}
