package dev.loopscope.js.costs;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.js.runtime.BigInt;
import com.oracle.truffle.js.runtime.JSRealm;
import dev.loopscope.js.meter.Cost;
import java.math.BigInteger;

/** What BigInt's operations cost, by the 64-bit words of their operands. */
final class BigIntCosts {
    /** From here V8 multiplies by Karatsuba's method, and from ten times that by others that are quicker still. */
    private static final int KARATSUBA_WORDS = 34;

    private static final double KARATSUBA_ORDER = 1.6;
    private static final int TOOM_WORDS = 1_000;
    private static final double TOOM_ORDER = 1.2;

    /** Java multiplies n words in about n to this power steps, and cannot be interrupted, so a power pays them first. */
    private static final double JAVA_ORDER = 1.5;

    private static final double DIGITS_IN_A_WORD = 19.27;

    private BigIntCosts() {}

    static long words(BigInteger number) {
        return number.bitLength() / Long.SIZE + 1L;
    }

    static void linear(long words) {
        charge(Cost.WORD_ADDED, words);
    }

    static void multiply(long left, long right) {
        charge(Math.min(left, right) == 1 ? Cost.WORD_ADDED : Cost.WORD_MULTIPLIED, products(left, right));
    }

    /** A divisor of one word uses the processor's division, which is slow. */
    static void divide(long dividend, long divisor) {
        long quotient = Math.max(1, dividend - divisor);
        charge(Cost.WORD_MULTIPLIED, products(quotient, divisor) * (divisor > KARATSUBA_WORDS ? 2 : 1) + 5 * quotient);
    }

    /** The last squaring is most of it. */
    static void power(long resultWords) {
        charge(Cost.WORD_MULTIPLIED, products(resultWords / 2 + 1, resultWords / 2 + 1) * 3 / 2, (long)
                StrictMath.pow(2.0 * resultWords, JAVA_ORDER));
    }

    static void write(long words, int radix) {
        charge(
                Cost.WORD_MULTIPLIED,
                Integer.bitCount(radix) == 1 ? 16 * words : 5 * products(words, words) + 100 * words);
    }

    static void parse(Use use) {
        long words = (long) (Sizes.of(use.arg(0)) / DIGITS_IN_A_WORD);
        use.charge(Cost.WORD_MULTIPLIED, words == 0 ? 0 : products(words, words));
    }

    static void meterResult(Use use) {
        if (use.result instanceof BigInt number) {
            use.result = MeteredInteger.metered(number);
        }
    }

    /** How many words are multiplied with each other. */
    @TruffleBoundary
    private static long products(long left, long right) {
        long shorter = Math.max(1, Math.min(left, right));
        double plain = Math.min(shorter, KARATSUBA_WORDS);
        double square = plain * plain;
        if (shorter > KARATSUBA_WORDS) {
            double split = Math.min(shorter, TOOM_WORDS);
            square *= StrictMath.pow(split / plain, KARATSUBA_ORDER) * StrictMath.pow(shorter / split, TOOM_ORDER);
        }
        return (long) (square * Math.max(left, right) / shorter);
    }

    private static void charge(Cost cost, long count) {
        charge(cost, count, count / 8);
    }

    private static void charge(Cost cost, long count, long budgetSteps) {
        if (JSRealm.get(null) instanceof PricedRealm realm && realm.meter().isInScript()) {
            realm.meter().chargeIn("BigInt", Cost.QUICK_BUILTIN, 1, 0);
            realm.meter().chargeIn("BigInt", cost, count, budgetSteps);
        }
    }
}
