package dev.loopscope.js.patterns;

/** The ASCII characters that a term can begin with. Like V8's quick check, it spares an attempt that must fail. */
record Opening(long low, long high) {
    static final Opening ANY = new Opening(-1, -1);
    static final Opening NONE = new Opening(0, 0);

    static Opening of(CharClass accepted) {
        return new Opening(accepted.low, accepted.high);
    }

    Opening or(Opening other) {
        return new Opening(low | other.low, high | other.high);
    }

    boolean allows(int character) {
        return character >= CharClass.ASCII || CharClass.hasBit(low, high, character);
    }
}
