package dev.loopscope.browser.page.css.cascade;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/** Works out {@code calc()}, {@code min()}, {@code max()} and {@code clamp()}. Whatever it cannot read is NaN. */
final class Calculation {
    private static final int DEEPEST = 32;
    private static final Pattern TOKEN = Pattern.compile("\\s*+(" + Lengths.NUMBER + "[a-z%]*+|[a-z]*+\\(|\\S)");

    private final List<String> tokens;
    private final ToDoubleFunction<String> length;
    private int next;

    private Calculation(String text, ToDoubleFunction<String> length) {
        this.tokens = TOKEN.matcher(text.strip())
                .results()
                .map(token -> token.group(1))
                .toList();
        this.length = length;
    }

    /** @param length gives the pixels of one number with its unit */
    static double of(String text, ToDoubleFunction<String> length) {
        Calculation calculation = new Calculation(text, length);
        double value = calculation.operand(0);
        return calculation.next == calculation.tokens.size() ? value : Double.NaN;
    }

    private double sum(int depth) {
        double sum = product(depth);
        while (isAt("+") || isAt("-")) {
            sum += take().equals("+") ? product(depth) : -product(depth);
        }
        return sum;
    }

    private double product(int depth) {
        double product = operand(depth);
        while (isAt("*") || isAt("/")) {
            product = take().equals("*") ? product * operand(depth) : product / operand(depth);
        }
        return product;
    }

    private double operand(int depth) {
        String token = take();
        if (!token.endsWith("(") || depth == DEEPEST) {
            return length.applyAsDouble(token);
        }
        List<Double> given = new ArrayList<>();
        String after;
        do {
            given.add(sum(depth + 1));
            after = take();
        } while (after.equals(","));
        return after.equals(")") ? apply(token, given) : Double.NaN;
    }

    private static double apply(String function, List<Double> given) {
        return switch (function) {
            case "(", "calc(" -> given.get(0);
            case "min(" -> given.stream().reduce(Math::min).orElseThrow();
            case "max(" -> given.stream().reduce(Math::max).orElseThrow();
            case "clamp(" ->
                given.size() == 3 ? Math.max(given.get(0), Math.min(given.get(1), given.get(2))) : Double.NaN;
            default -> Double.NaN;
        };
    }

    private boolean isAt(String token) {
        return next < tokens.size() && tokens.get(next).equals(token);
    }

    private String take() {
        return next < tokens.size() ? tokens.get(next++) : "";
    }
}
