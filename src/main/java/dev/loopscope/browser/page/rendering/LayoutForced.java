package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.Window;
import dev.loopscope.js.meter.Site;
import org.jspecify.annotations.Nullable;

/**
 * Script read geometry or a computed style after a change, so style or layout had to run there and then.
 *
 * @param api what it read, such as "offsetWidth"
 * @param site where it read it
 * @param writeSite the latest change before it
 */
public record LayoutForced(
        Window window,
        String api,
        @Nullable Site site,
        @Nullable Site writeSite,
        long durationPs) {}
