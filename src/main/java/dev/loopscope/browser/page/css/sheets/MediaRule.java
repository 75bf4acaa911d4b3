package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.js.HostClass;

/** {@code @media}. */
public final class MediaRule extends ConditionRule {
    static final HostClass<MediaRule> TYPE =
            HostClass.of("CSSMediaRule", MediaRule.class, CONDITION, MediaList.declare(rule -> rule.media));

    private final MediaList media;

    MediaRule(String queries) {
        media = new MediaList(queries, this::changed);
    }

    public MediaList media() {
        return media;
    }

    @Override
    public String condition() {
        return media.text();
    }

    @Override
    public HostClass<?> hostClass() {
        return TYPE;
    }

    @Override
    String legacyType() {
        return "MEDIA";
    }

    @Override
    String heading() {
        return "@media " + condition();
    }
}
