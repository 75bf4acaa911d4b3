package dev.loopscope.js.maps;

/** A source map cannot be read. The message says why, as a clause. */
final class BrokenMap extends RuntimeException {
    private static final long serialVersionUID = 1;

    BrokenMap(String reason) {
        super(reason, null, false, false);
    }
}
