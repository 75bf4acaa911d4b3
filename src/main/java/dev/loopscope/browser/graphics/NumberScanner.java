package dev.loopscope.browser.graphics;

import java.util.stream.DoubleStream;

/** Reads SVG's lists, in which numbers are parted by space, by a comma, or by nothing where that is clear: "1-2.5.5". */
public final class NumberScanner {
    private final String text;
    private int at;

    public NumberScanner(String text) {
        this.text = text;
        skipSpace();
    }

    /** The numbers that the text starts with. */
    public static double[] numbersIn(String text) {
        return new NumberScanner(text).numbers();
    }

    public boolean isDone() {
        return at == text.length();
    }

    /** NaN if none is next. */
    public double number() {
        int start = isAt(at, "+-") ? at + 1 : at;
        int end = afterDigits(start);
        end = isAt(end, ".") && afterDigits(end + 1) > end + 1 ? afterDigits(end + 1) : end;
        if (end == start) {
            return Double.NaN;
        }
        int power = isAt(end + 1, "+-") ? end + 2 : end + 1;
        end = isAt(end, "eE") && afterDigits(power) > power ? afterDigits(power) : end;
        double value = Double.parseDouble(text.substring(at, end));
        at = end;
        skipSeparator();
        return Float.isFinite((float) value) ? value : Double.NaN;
    }

    public double[] numbers() {
        return DoubleStream.generate(this::number)
                .takeWhile(value -> !Double.isNaN(value))
                .toArray();
    }

    /** An arc's flag, which is one digit. NaN if none is next. */
    double flag() {
        return take('0') ? 0 : take('1') ? 1 : Double.NaN;
    }

    /** Takes at most that many letters. */
    public String letters(int most) {
        int start = at;
        while (at - start < most && !isDone() && Character.isLetter(text.charAt(at))) {
            at++;
        }
        String word = text.substring(start, at);
        skipSpace();
        return word;
    }

    public boolean take(char wanted) {
        if (isDone() || text.charAt(at) != wanted) {
            return false;
        }
        at++;
        skipSeparator();
        return true;
    }

    private void skipSeparator() {
        skipSpace();
        at += isAt(at, ",") ? 1 : 0;
        skipSpace();
    }

    private void skipSpace() {
        while (isAt(at, " \t\r\n\f")) {
            at++;
        }
    }

    private int afterDigits(int start) {
        int end = start;
        while (isAt(end, "0123456789")) {
            end++;
        }
        return end;
    }

    private boolean isAt(int index, String any) {
        return index < text.length() && any.indexOf(text.charAt(index)) >= 0;
    }
}
