package dev.loopscope.js.costs;

import com.oracle.truffle.api.strings.TruffleString;
import dev.loopscope.js.costs.IntlCache.Kind;
import dev.loopscope.js.meter.Cost;

/** {@code Intl}, the methods that use it, and dates. */
final class IntlPrices {
    private IntlPrices() {}

    static void addTo(PriceList list) {
        addObjects(list);
        list.add(Price.QUICK.before(IntlPrices::localeCompare), "String.prototype.: localeCompare");
        list.add(
                Price.flat(Cost.NUMBER_FORMATTED).before(IntlPrices::numberText),
                "Number.prototype.: toLocaleString\nBigInt.prototype.: toLocaleString");
        list.add(dateText(Kind.DATE), "Date.prototype.: toLocaleDateString");
        list.add(dateText(Kind.TIME), "Date.prototype.: toLocaleTimeString");
        list.add(dateText(Kind.DATE_AND_TIME), "Date.prototype.: toLocaleString");
        addDates(list);
    }

    private static void addObjects(PriceList list) {
        list.add(making(Kind.COLLATOR), ": Collator");
        list.add(making(Kind.NUMBER), ": NumberFormat DurationFormat");
        list.add(making(Kind.DATE), ": DateTimeFormat");
        list.add(making(Kind.OTHER), ": DisplayNames ListFormat Locale Segmenter");
        // Each holds a number format, which it sets up in part.
        list.add(making(Kind.OTHER).after(use -> use.charge(Cost.INTL_OBJECT, 3)), ": PluralRules RelativeTimeFormat");
        list.add(Price.flat(Cost.INTL_OBJECT), """
                Collator.: supportedLocalesOf prototype.resolvedOptions
                DateTimeFormat.: supportedLocalesOf prototype.resolvedOptions
                DateTimeFormat.prototype.: formatRange formatRangeToParts
                DisplayNames.: supportedLocalesOf prototype.resolvedOptions
                DurationFormat.: supportedLocalesOf prototype.format prototype.formatToParts prototype.resolvedOptions
                Intl.: getCanonicalLocales supportedValuesOf
                ListFormat.: supportedLocalesOf prototype.resolvedOptions
                Locale.prototype.: maximize minimize
                Locale.prototype.get: Calendars Collations HourCycles NumberingSystems TextInfo TimeZones WeekInfo
                NumberFormat.: supportedLocalesOf prototype.resolvedOptions
                NumberFormat.prototype.: formatRange formatRangeToParts
                PluralRules.: supportedLocalesOf prototype.resolvedOptions
                RelativeTimeFormat.: supportedLocalesOf prototype.resolvedOptions
                Segmenter.: supportedLocalesOf prototype.resolvedOptions""");
        list.add(Price.BY_SIZE.before(use -> use.charge(Cost.DATE_FORMATTED, 2)), """
                DateTimeFormat.prototype.: formatToParts
                ListFormat.prototype.: formatToParts
                NumberFormat.prototype.: formatToParts
                RelativeTimeFormat.prototype.: formatToParts""");
        list.add(Price.flat(Cost.NUMBER_FORMATTED), """
                PluralRules.prototype.: select selectRange
                RelativeTimeFormat.prototype.: format""");
        list.add(Price.flat(Cost.DATE_FORMATTED), """
                DisplayNames.prototype.: of
                ListFormat.prototype.: format
                Segmenter.prototype.: segment
                Segments.prototype.: [Symbol.iterator] containing""");
        list.add(Price.IN_RUNTIME, """
                Locale.prototype.get : baseName calendar caseFirst collation firstDayOfWeek hourCycle language
                Locale.prototype.get : numberingSystem numeric region script variants
                Locale.prototype.: toString
                Segment Iterator.prototype.: next""");
        list.add(Price.ALLOCATING, """
                Collator.prototype.get : compare
                DateTimeFormat.prototype.get : format
                NumberFormat.prototype.get : format""");
    }

    private static void addDates(PriceList list) {
        list.add(Price.BY_SIZE.before(IntlPrices::date), ": Date");
        list.add(Price.flat(Cost.DATE_PARSE), "Date.: parse");
        list.add(Price.flat(Cost.DATE_TEXT), "Date.prototype.to: DateString ISOString String TimeString UTCString");
        list.add(Price.CONVERTING, """
                Date.: UTC
                Date.prototype.: [Symbol.toPrimitive] toJSON
                Date.prototype.set: Date FullYear Hours Milliseconds Minutes Month Seconds Time Year
                Date.prototype.setUTC: Date FullYear Hours Milliseconds Minutes Month Seconds""");
        list.add(Price.QUICK, """
                Date.prototype.get: Date Day FullYear Hours Milliseconds Minutes Month Seconds TimezoneOffset Year
                Date.prototype.getUTC: Date Day FullYear Hours Milliseconds Minutes Month Seconds""");
        list.add(Price.free("reading the clock is charged where it is read"), "Date.: now");
        list.add(PriceList.INLINED, "Date.prototype.: getTime valueOf");
    }

    private static Price making(Kind kind) {
        return Price.BY_SIZE.before(use -> use.realm.intl().make(use, kind));
    }

    private static Price dateText(Kind kind) {
        return Price.flat(Cost.DATE_FORMATTED).before(use -> use.realm.intl().reuse(use, kind, 0));
    }

    private static void numberText(Use use) {
        if (use.realm.intl().reuse(use, Kind.NUMBER, 0)) {
            use.charge(Cost.KEPT_NUMBER_FORMAT);
        }
    }

    private static void localeCompare(Use use) {
        boolean reused = use.realm.intl().reuse(use, Kind.COLLATOR, 1);
        if (!reused || !TextPrices.isAscii(use.self) || !TextPrices.isAscii(use.arg(0))) {
            use.charge(Cost.TEXT_COLLATED);
        }
    }

    /** With no argument it reads the clock, which is charged there. */
    private static void date(Use use) {
        if (use.arg(0) instanceof TruffleString) {
            use.charge(Cost.DATE_PARSE);
        } else {
            use.charge(Cost.CONVERTING_BUILTIN, Math.min(use.count(), 2));
        }
    }
}
