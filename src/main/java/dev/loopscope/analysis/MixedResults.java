package dev.loopscope.analysis;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.rendering.Write;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The stale result that overwrites nothing: an input starts a list afresh, and the older work goes on filling it. */
final class MixedResults {
    private static final int MOST_LISTS = 1_000;

    /** What the newest input has done to one list. */
    private static final class Filling {
        final Job input;

        @Nullable
        Write ownRow;

        @Nullable
        Write lateRow;

        @Nullable
        Job lateInput;

        Filling(Job input) {
            this.input = input;
        }

        void add(Write row, Job by) {
            if (by.readyAtPs() == input.readyAtPs()) {
                ownRow = row;
            } else if (by.readyAtPs() < input.readyAtPs() && by.label().equals(input.label())) {
                lateRow = row;
                lateInput = by;
            }
        }
    }

    private final Map<Element, Filling> byList = new LinkedHashMap<>(0);

    void written(Write write, Job input) {
        if (!write.property().equals("children")) {
            return;
        }
        Element list = write.element();
        Filling filling = byList.get(list);
        if (write.removes()) {
            if (list.firstChild() == null && (filling != null || byList.size() < MOST_LISTS)) {
                byList.put(list, new Filling(input));
            }
        } else if (filling != null) {
            filling.add(write, input);
        }
    }

    /** Only a list that still holds rows that one line made for both inputs. */
    void report(Worst worst, String fix) {
        byList.values().forEach(filling -> {
            Write late = filling.lateRow;
            Job older = filling.lateInput;
            if (late != null
                    && older != null
                    && !late.removes()
                    && filling.ownRow != null
                    && filling.ownRow.site() == late.site()) {
                long latePs = late.atPs() - filling.input.startPs();
                worst.add(
                        late.site().location(),
                        latePs,
                        () -> "work for " + Words.job(older) + " added " + Words.quote(late.value()) + " to `"
                                + late.target()
                                + "` at " + late.site().location() + ", " + Time.describe(latePs)
                                + " after a newer input, "
                                + Words.job(filling.input)
                                + ". That had emptied the list, which now mixes the rows of both.",
                        fix);
            }
        });
    }
}
