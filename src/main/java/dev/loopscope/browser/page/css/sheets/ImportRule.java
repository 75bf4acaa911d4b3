package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.css.conditions.Supports;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Escapes;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.js.HostClass;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/css-cascade-5/#at-import">{@code @import}</a>. */
public final class ImportRule extends CssRule {
    static final HostClass<ImportRule> TYPE = HostClass.of(
            "CSSImportRule", ImportRule.class, CssRule.CLASS, members -> members.getter("href", rule -> rule.href)
                    .with(MediaList.declare(ImportRule::media))
                    .getter("styleSheet", ImportRule::imported)
                    .getter("layerName", ImportRule::layer)
                    .getter("supportsText", rule -> rule.supports));

    final String href;
    boolean requested;

    private final @Nullable String layer;
    private final @Nullable String supports;
    private final MediaList media;
    private @Nullable StyleSheet imported;

    private ImportRule(String href, @Nullable String layer, @Nullable String supports, String media) {
        this.href = href;
        this.layer = layer;
        this.supports = supports;
        this.media = new MediaList(media, this::changed);
    }

    static @Nullable ImportRule parse(String prelude) {
        Cursor in = Cursor.over(prelude);
        ComponentValue address =
                in.peek().isFunction("url") ? new Cursor(in.next().children()).next() : in.next();
        String layer = in.peek().is("layer") || in.peek().isFunction("layer")
                ? ComponentValue.textOf(in.next().children())
                : null;
        String supports = in.peek().isFunction("supports")
                ? ComponentValue.textOf(in.next().children())
                : null;
        return address.kind() == Kind.STRING || address.kind() == Kind.URL
                ? new ImportRule(address.value(), layer, supports, ComponentValue.textOf(in.rest()))
                : null;
    }

    /** Null until it has arrived. */
    public @Nullable StyleSheet imported() {
        return imported;
    }

    /** Null for none, and empty for an anonymous one. */
    public @Nullable String layer() {
        return layer;
    }

    public MediaList media() {
        return media;
    }

    public boolean isSupported() {
        return supports == null || Supports.holds(supports);
    }

    @Override
    public HostClass<?> hostClass() {
        return TYPE;
    }

    void arrived(StyleSheet sheet) {
        imported = sheet;
        changed();
    }

    @Override
    String legacyType() {
        return "IMPORT";
    }

    @Override
    String text() {
        return "@import url(" + Escapes.string(href) + ")"
                + (layer == null ? "" : layer.isEmpty() ? " layer" : " layer(" + layer + ")")
                + (supports == null ? "" : " supports(" + supports + ")")
                + (media.length() == 0 ? "" : " " + media.text()) + ";";
    }
}
