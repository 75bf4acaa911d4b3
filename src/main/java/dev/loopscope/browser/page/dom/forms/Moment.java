package dev.loopscope.browser.page.dom.forms;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.IsoFields;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The types of input that hold a date or a time. Each value is also a number: months or else milliseconds since 1970. */
enum Moment {
    DATE("(\\d{4,6})-(\\d\\d)-(\\d\\d)", "MM/dd/uuuu", Moment.DAY_MS, 1),
    MONTH("(\\d{4,6})-(\\d\\d)", "MMMM uuuu", 1, 1),
    WEEK("(\\d{4,6})-W(\\d\\d)", "'Week' ww, YYYY", 7 * Moment.DAY_MS, 1),
    TIME(Moment.CLOCK, "h:mm\u202Fa", 1000, 60),
    DATETIME_LOCAL("(\\d{4,6})-(\\d\\d)-(\\d\\d)[T ]" + Moment.CLOCK, "MM/dd/uuuu, h:mm\u202Fa", 1000, 60);

    private static final long DAY_MS = 86_400_000;
    private static final String CLOCK = "(\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d{1,3})?)?)";

    /** From the year 1 to the last day that a {@code Date} can hold. */
    private static final double EARLIEST_MS = -62_135_596_800_000.0;

    private static final double LATEST_MS = 8.64e15;

    /** What one unit of the {@code step} attribute is worth, and how many make the default step. */
    final long stepUnit;

    final int defaultStep;

    private final Pattern syntax;
    private final String shownAs;

    Moment(String syntax, String shownAs, long stepUnit, int defaultStep) {
        this.syntax = Pattern.compile(syntax);
        this.shownAs = shownAs;
        this.stepUnit = stepUnit;
        this.defaultStep = defaultStep;
    }

    static @Nullable Moment of(String type) {
        return switch (type) {
            case "date" -> DATE;
            case "month" -> MONTH;
            case "week" -> WEEK;
            case "time" -> TIME;
            case "datetime-local" -> DATETIME_LOCAL;
            default -> null;
        };
    }

    /** NaN if the text is no such value. */
    double read(String text) {
        Matcher parts = syntax.matcher(text);
        try {
            return parts.matches()
                    ? fromEpochMs(
                            (double) timeOf(parts).toInstant(ZoneOffset.UTC).toEpochMilli())
                    : Double.NaN;
        } catch (DateTimeException impossible) {
            return Double.NaN;
        }
    }

    /** Empty if the number is out of range. */
    String write(double number) {
        LocalDateTime at = timeAt(number);
        if (at == null) {
            return "";
        }
        String day = String.format(Locale.ROOT, "%04d-%02d-%02d", at.getYear(), at.getMonthValue(), at.getDayOfMonth());
        return switch (this) {
            case DATE -> day;
            case MONTH -> day.substring(0, day.length() - "-01".length());
            case WEEK ->
                String.format(
                        Locale.ROOT,
                        "%04d-W%02d",
                        at.get(IsoFields.WEEK_BASED_YEAR),
                        at.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
            case TIME -> at.toLocalTime().toString();
            case DATETIME_LOCAL -> day + "T" + at.toLocalTime();
        };
    }

    /** As a validation message gives it. British weeks are those of ISO 8601. */
    String show(double number) {
        LocalDateTime at = timeAt(number);
        return at == null
                ? ""
                : DateTimeFormatter.ofPattern(shownAs, this == WEEK ? Locale.UK : Locale.US)
                        .format(at);
    }

    /** Where steps count from by default: for weeks, the Monday before 1970. */
    double stepBase() {
        return this == WEEK ? -3 * DAY_MS : 0;
    }

    double toEpochMs(double number) {
        LocalDateTime at = timeAt(number);
        return at == null ? Double.NaN : (double) at.toInstant(ZoneOffset.UTC).toEpochMilli();
    }

    double fromEpochMs(double ms) {
        LocalDateTime at = utc(ms);
        return at == null ? Double.NaN : this == MONTH ? (at.getYear() - 1970) * 12 + at.getMonthValue() - 1 : ms;
    }

    private @Nullable LocalDateTime timeAt(double number) {
        if (this != MONTH) {
            return utc(number);
        }
        // Any moment within the month will do to check the range.
        return utc((number + 0.5) * 30.436875 * DAY_MS) == null
                ? null
                : LocalDate.EPOCH.plusMonths((long) number).atStartOfDay();
    }

    private static @Nullable LocalDateTime utc(double ms) {
        return ms >= EARLIEST_MS && ms <= LATEST_MS
                ? LocalDateTime.ofInstant(Instant.ofEpochMilli((long) ms), ZoneOffset.UTC)
                : null;
    }

    private LocalDateTime timeOf(Matcher parts) {
        if (this == TIME) {
            return LocalDate.EPOCH.atTime(LocalTime.parse(parts.group(1)));
        }
        int year = Integer.parseInt(parts.group(1));
        int second = Integer.parseInt(parts.group(2));
        if (this == WEEK) {
            LocalDate inFirstWeek = LocalDate.of(year, 1, 4);
            inFirstWeek
                    .range(IsoFields.WEEK_OF_WEEK_BASED_YEAR)
                    .checkValidValue(second, IsoFields.WEEK_OF_WEEK_BASED_YEAR);
            return inFirstWeek.with(DayOfWeek.MONDAY).plusWeeks(second - 1L).atStartOfDay();
        }
        LocalDate day = LocalDate.of(year, second, this == MONTH ? 1 : Integer.parseInt(parts.group(3)));
        return this == DATETIME_LOCAL ? day.atTime(LocalTime.parse(parts.group(4))) : day.atStartOfDay();
    }
}
