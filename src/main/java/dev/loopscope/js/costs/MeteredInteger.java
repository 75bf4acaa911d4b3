package dev.loopscope.js.costs;

import static dev.loopscope.js.costs.BigIntCosts.words;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.js.runtime.BigInt;
import java.math.BigInteger;

/**
 * The digits of a BigInt, which charge for each operation on them before they do it.
 *
 * <p>A meter in each arithmetic node would slow down all numbers for the sake of a few. So the value carries the meter:
 * literals and {@code BigInt()} give one of these, and so does every operation on one. The work itself is done on a
 * plain copy, so that nothing depends on which of its own methods the JDK calls.
 */
final class MeteredInteger extends BigInteger {
    private static final long serialVersionUID = 1L;

    private final BigInteger plain;

    private MeteredInteger(BigInteger plain) {
        super(plain.toByteArray());
        this.plain = plain;
    }

    @TruffleBoundary
    static BigInt metered(BigInt number) {
        BigInteger digits = number.bigIntegerValue();
        return digits instanceof MeteredInteger ? number : new BigInt(new MeteredInteger(digits));
    }

    @Override
    public BigInteger add(BigInteger other) {
        return new MeteredInteger(plain.add(combined(other)));
    }

    @Override
    public BigInteger subtract(BigInteger other) {
        return new MeteredInteger(plain.subtract(combined(other)));
    }

    @Override
    public BigInteger and(BigInteger other) {
        return new MeteredInteger(plain.and(combined(other)));
    }

    @Override
    public BigInteger or(BigInteger other) {
        return new MeteredInteger(plain.or(combined(other)));
    }

    @Override
    public BigInteger xor(BigInteger other) {
        return new MeteredInteger(plain.xor(combined(other)));
    }

    @Override
    public BigInteger multiply(BigInteger other) {
        BigIntCosts.multiply(words(plain), words(plain(other)));
        return new MeteredInteger(plain.multiply(plain(other)));
    }

    @Override
    public BigInteger divide(BigInteger other) {
        return new MeteredInteger(plain.divide(divisor(other)));
    }

    @Override
    public BigInteger remainder(BigInteger other) {
        return new MeteredInteger(plain.remainder(divisor(other)));
    }

    @Override
    public BigInteger mod(BigInteger other) {
        return new MeteredInteger(plain.mod(divisor(other)));
    }

    @Override
    public BigInteger negate() {
        BigIntCosts.linear(words(plain));
        return new MeteredInteger(plain.negate());
    }

    @Override
    public BigInteger not() {
        BigIntCosts.linear(words(plain));
        return new MeteredInteger(plain.not());
    }

    @Override
    public BigInteger shiftLeft(int bits) {
        BigIntCosts.linear(words(plain) + Math.max(0, bits / Long.SIZE));
        return new MeteredInteger(plain.shiftLeft(bits));
    }

    @Override
    public BigInteger shiftRight(int bits) {
        BigIntCosts.linear(Math.max(0, words(plain) - bits / Long.SIZE));
        return new MeteredInteger(plain.shiftRight(bits));
    }

    /** A result past the engine's limit is a RangeError, which takes no time. */
    @Override
    public BigInteger pow(int exponent) {
        double size =
                Math.min(plain.abs().bitLength(), StrictMath.log(plain.abs().doubleValue()) / StrictMath.log(2));
        double bits = Math.max(0, size) * exponent;
        BigIntCosts.power(bits < Integer.MAX_VALUE ? (long) bits / Long.SIZE : 0);
        return new MeteredInteger(plain.pow(exponent));
    }

    @Override
    public BigInteger abs() {
        return plain.abs();
    }

    @Override
    public String toString(int radix) {
        BigIntCosts.write(words(plain), radix);
        return plain.toString(radix);
    }

    private BigInteger combined(BigInteger other) {
        BigIntCosts.linear(Math.max(words(plain), words(plain(other))));
        return plain(other);
    }

    private BigInteger divisor(BigInteger other) {
        BigIntCosts.divide(words(plain), words(plain(other)));
        return plain(other);
    }

    private static BigInteger plain(BigInteger number) {
        return number instanceof MeteredInteger metered ? metered.plain : number;
    }
}
