package dev.loopscope.js.patterns;

import org.graalvm.shadowed.com.ibm.icu.lang.UCharacter;
import org.graalvm.shadowed.com.ibm.icu.text.UnicodeSet;
import org.jspecify.annotations.Nullable;

/** The characters that one place in a pattern accepts. ASCII is answered from two words of bits. */
final class CharClass {
    static final int ASCII = 128;
    static final CharClass WORD = new CharClass(words(), false, false);
    static final CharClass LINE_END =
            new CharClass(new UnicodeSet('\n', '\n', '\r', '\r', 0x2028, 0x2029), false, false);
    static final CharClass DOT = new CharClass(new UnicodeSet('\n', '\n', '\r', '\r', 0x2028, 0x2029), false, true);
    static final CharClass ANY = new CharClass(new UnicodeSet(), false, true);

    /** In the second word, the bits of the capitals. Those of the small letters are 32 higher. */
    private static final long CAPITALS = 0x7FFFFFEL;

    final long low;
    final long high;

    /** Null if it is one character. */
    private final @Nullable UnicodeSet members;

    private final int only;
    private final boolean ignoresCase;
    private final boolean negated;

    CharClass(int only, boolean ignoresCase) {
        this.members = null;
        this.only = only;
        this.ignoresCase = ignoresCase;
        this.negated = false;
        this.low = bits(only, only, 0);
        this.high = ignoresCase ? bothCases(bits(only, only, Long.SIZE)) : bits(only, only, Long.SIZE);
    }

    CharClass(UnicodeSet members, boolean ignoresCase, boolean negated) {
        long first = 0;
        long second = 0;
        for (int i = 0; i < members.getRangeCount() && members.getRangeStart(i) < ASCII; i++) {
            first |= bits(members.getRangeStart(i), members.getRangeEnd(i), 0);
            second |= bits(members.getRangeStart(i), members.getRangeEnd(i), Long.SIZE);
        }
        second = ignoresCase ? bothCases(second) : second;
        this.members = members;
        this.only = -1;
        this.ignoresCase = ignoresCase;
        this.negated = negated;
        this.low = negated ? ~first : first;
        this.high = negated ? ~second : second;
    }

    static UnicodeSet words() {
        return new UnicodeSet('0', '9', 'A', 'Z', '_', '_', 'a', 'z');
    }

    static UnicodeSet spaces() {
        return new UnicodeSet(
                '\t', '\r', ' ', ' ', 0xA0, 0xA0, 0x1680, 0x1680, 0x2000, 0x200A, 0x2028, 0x2029, 0x202F, 0x202F,
                0x205F, 0x205F, 0x3000, 0x3000, 0xFEFF, 0xFEFF);
    }

    /** Whether those two words have the bit of an ASCII character. */
    static boolean hasBit(long low, long high, int ascii) {
        return ((ascii < Long.SIZE ? low : high) >>> ascii & 1) != 0;
    }

    boolean accepts(int character) {
        if (character < ASCII) {
            return hasBit(low, high, character);
        }
        boolean member = has(character)
                || (ignoresCase && (has(UCharacter.toLowerCase(character)) || has(UCharacter.toUpperCase(character))));
        return member != negated;
    }

    /** True only if that is sure. */
    boolean excludes(CharClass other) {
        return (low & other.low) == 0 && (high & other.high) == 0 && (isAscii() || other.isAscii());
    }

    private boolean isAscii() {
        return !negated && (members == null ? only < ASCII : members.containsNone(ASCII, Character.MAX_CODE_POINT));
    }

    private boolean has(int character) {
        return members == null ? character == only : members.contains(character);
    }

    private static long bits(int first, int last, int base) {
        int from = Math.max(first - base, 0);
        int to = Math.min(last - base, Long.SIZE - 1);
        return from > to ? 0 : (-1L << from) & (-1L >>> (Long.SIZE - 1 - to));
    }

    private static long bothCases(long letters) {
        long either = (letters | letters >>> Integer.SIZE) & CAPITALS;
        return letters | either | either << Integer.SIZE;
    }
}
