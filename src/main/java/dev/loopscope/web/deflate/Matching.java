package dev.loopscope.web.deflate;

/** Turns a window's data into literals and matches, a step at a time. */
final class Matching {
    private static final int NO_MATCH = Window.MIN_MATCH - 1;

    /** Further back than this, the shortest match costs more than its literals. */
    private static final int FAR = 4096;

    private static final int FIRST_LAZY_LEVEL = 4;

    private final Window window;
    private final Block block;

    /** Lazy matching holds back the byte before the position, and the length of the match that begins there. */
    private boolean holdsByte;

    private int heldLength = NO_MATCH;

    /** What a match must beat. zlib's methods share this and the length above, which shows after a change of level. */
    private int toBeat = NO_MATCH;

    Matching(Window window, Block block) {
        this.window = window;
        this.block = block;
    }

    /** Levels with the same number work alike: they store, match greedily, or match lazily. */
    static int methodOf(int level) {
        return level == 0 ? 0 : level < FIRST_LAZY_LEVEL ? 1 : 2;
    }

    /** How much must be read ahead for a step, unless the stream is being flushed. */
    static int neededAhead(Compressor.Strategy strategy) {
        return switch (strategy) {
            case HUFFMAN_ONLY -> 1;
            case RUNS -> Window.MAX_MATCH + 1;
            default -> Window.ENOUGH_AHEAD;
        };
    }

    void step(int level, Compressor.Strategy strategy) {
        if (strategy == Compressor.Strategy.HUFFMAN_ONLY) {
            heldLength = 0;
            takeLiteral();
        } else if (strategy == Compressor.Strategy.RUNS) {
            heldLength = 0;
            takeRun();
        } else if (level < FIRST_LAZY_LEVEL) {
            stepGreedily(Level.ALL.get(level));
        } else {
            stepLazily(Level.ALL.get(level), strategy == Compressor.Strategy.FILTERED);
        }
    }

    /** Where the data that has been added to the block ends. */
    int blockEnd() {
        return window.position - (holdsByte ? 1 : 0);
    }

    /** All input has been used. */
    void finish(Compressor.Strategy strategy) {
        releaseByte();
        holdsByte = false;
        window.unchained = neededAhead(strategy) < Window.ENOUGH_AHEAD ? 0 : Math.min(window.position, NO_MATCH);
    }

    private void takeLiteral() {
        block.addLiteral(window.bytes[window.position]);
        window.advance(1);
    }

    private void takeRun() {
        int length = window.position == 0 ? 0 : Math.min(window.sharedLength(window.position - 1), window.ahead);
        if (length < Window.MIN_MATCH) {
            takeLiteral();
        } else {
            block.addMatch(1, length);
            window.advance(length);
        }
    }

    private void stepGreedily(Level level) {
        int candidate = chainPosition();
        int length = window.reaches(candidate) ? window.longestMatch(candidate, toBeat, level) : heldLength;
        heldLength = length < Window.MIN_MATCH ? length : 0;
        if (length < Window.MIN_MATCH) {
            takeLiteral();
            return;
        }
        block.addMatch(window.position - window.matchStart, length);
        if (length <= level.lazyLength() && window.ahead - length >= Window.MIN_MATCH) {
            chainNext(length - 1);
        }
        window.advance(length);
    }

    /** A match is taken only if the next place has no longer one. */
    private void stepLazily(Level level, boolean filtered) {
        int candidate = chainPosition();
        int heldStart = window.matchStart;
        int length = NO_MATCH;
        toBeat = heldLength;
        if (heldLength < level.lazyLength() && window.reaches(candidate)) {
            length = window.longestMatch(candidate, heldLength, level);
            boolean poor =
                    filtered ? length <= 5 : length == Window.MIN_MATCH && window.position - window.matchStart > FAR;
            length = poor ? NO_MATCH : length;
        }
        if (heldLength >= Window.MIN_MATCH && length <= heldLength) {
            block.addMatch(window.position - 1 - heldStart, heldLength);
            chainNext(Math.min(heldLength - 2, window.ahead - Window.MIN_MATCH));
            window.advance(heldLength - 1);
            holdsByte = false;
            heldLength = NO_MATCH;
            toBeat = 0;
        } else {
            releaseByte();
            window.advance(1);
            holdsByte = true;
            heldLength = length;
        }
    }

    private void releaseByte() {
        if (holdsByte) {
            block.addLiteral(window.bytes[window.position - 1]);
        }
    }

    private int chainPosition() {
        return window.ahead >= Window.MIN_MATCH ? window.chain(window.position) : 0;
    }

    private void chainNext(int count) {
        for (int i = 1; i <= count; i++) {
            window.chain(window.position + i);
        }
    }
}
