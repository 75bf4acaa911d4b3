package dev.loopscope.browser.graphics;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.DoubleFunction;

/** One command of SVG's path data. A letter in lower case has coordinates that count from the point before. */
public record PathCommand(char letter, List<Double> values) {
    public static String textOf(List<PathCommand> commands, DoubleFunction<String> format) {
        StringJoiner text = new StringJoiner(" ");
        for (PathCommand command : commands) {
            text.add(String.valueOf(command.letter));
            command.values.forEach(value -> text.add(format.apply(value)));
        }
        return text.toString();
    }
}
