package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.cascade.Lengths;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values that a property takes on its way from one to another. */
final class Blend {
    private static final Set<String> ALWAYS =
            Set.of("transform", "visibility", "filter", "box-shadow", "translate", "rotate", "scale");
    private static final Pattern NEVER = Pattern.compile("--|transition|animation");
    private static final Pattern NUMBER = Pattern.compile("(?<![a-z\\d])" + Lengths.NUMBER);

    private Blend() {}

    static boolean isPossible(String property, String from, String to) {
        return ALWAYS.contains(property)
                || (NUMBER.matcher(from).find()
                        && NUMBER.matcher(to).find()
                        && !NEVER.matcher(property).lookingAt());
    }

    /** Blends the numbers of two values of the same form. Others swap half way. */
    static String between(String from, String to, double share) {
        String start = from.equals("none") ? identity(to) : from;
        String end = to.equals("none") ? identity(from) : to;
        Matcher starts = NUMBER.matcher(start);
        if (!starts.replaceAll("0").equals(NUMBER.matcher(end).replaceAll("0"))) {
            return share < 0.5 ? from : to;
        }
        starts.reset();
        return NUMBER.matcher(end).replaceAll(number -> {
            double first = starts.find() ? Double.parseDouble(starts.group()) : 0;
            double blend = first + (Double.parseDouble(number.group()) - first) * share;
            return Values.format(end.startsWith("rgb(") ? Math.rint(blend) : blend);
        });
    }

    private static String identity(String transform) {
        return NUMBER.matcher(transform).replaceAll(transform.startsWith("scale") ? "1" : "0");
    }
}
