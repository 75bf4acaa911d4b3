package dev.loopscope.browser.page.dom.cookies;

import dev.loopscope.browser.page.dom.Names;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** <a href="https://www.rfc-editor.org/rfc/rfc6265#section-5.1.1">Reads a cookie's date</a>, whose parts may come in any order and among other words. */
final class CookieDate {
    private static final Pattern TIME = Pattern.compile("(\\d\\d?):(\\d\\d?):(\\d\\d?)");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,4}");
    private static final Pattern BETWEEN = Pattern.compile("[^0-9a-z:]+");
    private static final List<String> MONTHS = Names.words("jan feb mar apr may jun jul aug sep oct nov dec");

    private CookieDate() {}

    /** Infinite if it is no date, so that the cookie stays. */
    static double epochMs(String text) {
        List<String> words = List.of(BETWEEN.split(Names.lower(text), -1));
        Matcher time = words.stream()
                .map(TIME::matcher)
                .filter(Matcher::matches)
                .findFirst()
                .orElse(null);
        int month = words.stream()
                .mapToInt(word -> MONTHS.indexOf(word.substring(0, Math.min(3, word.length()))) + 1)
                .filter(number -> number > 0)
                .findFirst()
                .orElse(0);
        List<String> numbers =
                words.stream().filter(NUMBER.asMatchPredicate()).limit(2).toList();
        if (time == null || numbers.size() < 2) {
            return Double.POSITIVE_INFINITY;
        }
        int dayAt = numbers.get(0).length() <= 2 ? 0 : 1;
        int year = Integer.parseInt(numbers.get(1 - dayAt));
        try {
            return 1000.0
                    * LocalDateTime.of(
                                    year + (year < 70 ? 2000 : year < 100 ? 1900 : 0),
                                    month,
                                    Integer.parseInt(numbers.get(dayAt)),
                                    Integer.parseInt(time.group(1)),
                                    Integer.parseInt(time.group(2)),
                                    Integer.parseInt(time.group(3)))
                            .toEpochSecond(ZoneOffset.UTC);
        } catch (DateTimeException impossible) {
            return Double.POSITIVE_INFINITY;
        }
    }
}
