package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.syntax.Parser;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.url.Url;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A <a href="https://drafts.csswg.org/cssom/#the-cssstylesheet-interface">style sheet</a>: an element's, an imported one, or one that script constructed. */
@Touches(Touch.PAGE)
public final class StyleSheet extends HostObject {
    static final HostClass<StyleSheet> BASE =
            HostClass.of("StyleSheet", StyleSheet.class, null, members -> members.getter("type", sheet -> "text/css")
                    .getter("href", sheet -> sheet.url == null ? null : sheet.url.href())
                    .getter("ownerNode", sheet -> sheet.owner)
                    .getter("parentStyleSheet", StyleSheet::parentSheet)
                    .getter("title", sheet -> sheet.owner == null ? null : sheet.owner.attribute("title"))
                    .with(MediaList.declare(StyleSheet::media))
                    .property(
                            "disabled",
                            StyleSheet::isDisabled,
                            (sheet, value) -> sheet.setDisabled(value.toBoolean())));

    static final HostClass<StyleSheet> CLASS = HostClass.of(
            "CSSStyleSheet", StyleSheet.class, BASE, members -> members.constructor(0, StyleSheet::construct)
                    .getter("ownerRule", sheet -> sheet.importedBy)
                    .getter(
                            "cssRules",
                            sheet -> sheet.readable("Failed to read the 'cssRules' property from 'CSSStyleSheet': "))
                    .getter(
                            "rules",
                            sheet -> sheet.readable("Failed to read the 'rules' property from 'CSSStyleSheet': "))
                    .method("insertRule", 1, (sheet, call) -> sheet.readable(call.failure(""))
                            .insertRule(call, call.text(0), call.arg(1).toUint32()))
                    .action("deleteRule", 1, (sheet, call) -> sheet.readable(call.failure(""))
                            .deleteRule(call))
                    .method("addRule", 0, StyleSheet::addRule)
                    .action("removeRule", 0, (sheet, call) -> sheet.readable(call.failure(""))
                            .deleteRule(call))
                    .action("replaceSync", 1, (sheet, call) -> sheet.replace(call, "replaceSync"))
                    .promising("replace", 1, (sheet, call) -> {
                        sheet.replace(call, "replace");
                        return call.realm().newDeferred().resolve(sheet);
                    }));

    final Window window;

    /** The text that it was made from. */
    final String source;

    /** Null unless it was fetched. */
    final @Nullable Url url;

    @Nullable
    Element owner;

    @Nullable
    ImportRule importedBy;

    private final RuleList rules = new RuleList(this);
    private final MediaList media = new MediaList("", this::restyle);

    /** How often its rules have changed. */
    int edits;

    private boolean constructed;
    private boolean disabled;

    /** True once the cascade has read it, and so must hear of changes. */
    private boolean inUse;

    StyleSheet(Window window, String text, @Nullable Url url) {
        this.window = window;
        this.source = text;
        this.url = url;
        read(text);
    }

    public List<CssRule> rules() {
        return rules.all();
    }

    public MediaList media() {
        return media;
    }

    public boolean isDisabled() {
        return disabled;
    }

    public void markInUse() {
        inUse = true;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    boolean isConstructed() {
        return constructed;
    }

    /** The element that it, or the sheet that imports it, belongs to. */
    @Nullable
    Element element() {
        StyleSheet parent = parentSheet();
        return parent == null ? owner : parent.element();
    }

    @Nullable
    StyleSheet parentSheet() {
        return importedBy == null ? null : importedBy.sheet();
    }

    void setDisabled(boolean isDisabled) {
        if (disabled != isDisabled) {
            disabled = isDisabled;
            restyle();
        }
    }

    void changed() {
        edits++;
        restyle();
    }

    private void restyle() {
        if (importedBy != null) {
            importedBy.changed();
        } else if (owner != null && owner.isConnected() && owner.document().isPage()) {
            PageView.of(window)
                    .restyle(styles ->
                            styles.sheetsChanged(Objects.requireNonNull(owner).root()));
        } else if (constructed && inUse) {
            PageView.of(window).restyle(styles -> styles.sheetChanged(this));
        }
    }

    private void read(String text) {
        window.meter().charge(Cost.MARKUP_CHARACTER, text.length());
        if (text.contains("@namespace")
                && Parser.rules(text).stream().anyMatch(given -> given.name().equals("namespace"))) {
            Unsupported.note(window, "@namespace");
        }
        Parser.rules(text).stream()
                .filter(given -> !constructed || !given.name().equals("import"))
                .forEach(given -> rules.append(RuleParser.parse(given, null)));
    }

    private static StyleSheet construct(Call call) {
        Dictionary options = new Dictionary(call, call.arg(0), "CSSStyleSheetInit");
        StyleSheet sheet = new StyleSheet(Window.of(call.realm()), "", null);
        sheet.constructed = true;
        sheet.disabled = options.flag("disabled");
        sheet.media.set(options.text("media", ""));
        return sheet;
    }

    /** Script may not see the rules of another origin, unless they were asked for with CORS. */
    private RuleList readable(String failure) {
        boolean isForeign = url != null
                && url.isHttp()
                && !url.origin().equals(Url.of(window.url()).origin());
        if (isForeign && (owner == null || !owner.hasAttribute("crossorigin"))) {
            throw DomException.of("SecurityError", failure + "Cannot access rules");
        }
        return rules;
    }

    private int addRule(Call call) {
        long index = call.arg(2).isUndefined() ? rules.length() : call.arg(2).toUint32();
        readable(call.failure("")).insertRule(call, call.text(0) + " { " + call.text(1) + " }", index);
        return -1;
    }

    private void replace(Call call, String method) {
        if (!constructed) {
            throw DomException.of(
                    "NotAllowedError", call.failure("Can't call " + method + " on non-constructed CSSStyleSheets."));
        }
        String text = call.text(0);
        while (rules.length() > 0) {
            rules.remove(rules.length() - 1);
        }
        read(text);
        changed();
    }
}
