package dev.loopscope.browser.indexeddb;

/** A place in a store or an index. In a store both keys are the same. */
record Position(Key key, Key primaryKey) implements Comparable<Position> {
    static Position of(Key key) {
        return new Position(key, key);
    }

    /** Just before everything with that key. */
    static Position before(Key key) {
        return new Position(key, Key.LOWEST);
    }

    static Position after(Key key) {
        return new Position(key, Key.HIGHEST);
    }

    @Override
    public int compareTo(Position other) {
        int byKey = key.compareTo(other.key);
        return byKey != 0 ? byKey : primaryKey.compareTo(other.primaryKey);
    }
}
