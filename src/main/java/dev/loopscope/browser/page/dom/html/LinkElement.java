package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.css.conditions.MediaQuery;
import dev.loopscope.browser.page.css.sheets.OwnedSheets;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.loading.PageLoader;
import dev.loopscope.browser.page.loading.Subresource;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.result.Location;
import dev.loopscope.web.resources.Destination;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-link-element">link</a>. Those that fetch something fire {@code load} or {@code error}. */
@Touches(Touch.PAGE)
public final class LinkElement extends HtmlElement implements Parsed {
    static final HostClass<LinkElement> CLASS =
            Elements.type("Link", LinkElement.class, members -> members.with(Reflect.urls("href"))
                    .with(Reflect.texts("rel media type integrity"))
                    .with(Reflect.keyword("as", "", "fetch font image script style track"))
                    .with(Reflect.crossOrigin())
                    .with(Reflect.flags("disabled"))
                    .with(OwnedSheets::declareSheet)
                    .with(Reflect.tokens("relList", "rel")));

    private @Nullable Subresource request;
    private boolean mayBlock;
    private boolean inMarkup;

    LinkElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    @Override
    public void madeByParser(@Nullable Location place) {
        mayBlock = true;
        inMarkup = place != null;
    }

    @Override
    public boolean isAsParsed() {
        return mayBlock && inMarkup;
    }

    @Override
    protected void connectionChanged() {
        super.connectionChanged();
        fetch();
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        if (Names.hasWord("href rel as disabled", attribute.qualified()) && !Objects.equals(old, value)) {
            fetch();
        }
    }

    public boolean isSheet() {
        return relations().contains("stylesheet") && !relations().contains("alternate") && !hasAttribute("disabled");
    }

    private List<String> relations() {
        return Names.words(Names.lower(attribute("rel", "")));
    }

    /** Null if it fetches nothing. */
    private @Nullable Destination destination() {
        List<String> relations = relations();
        if (relations.contains("stylesheet")) {
            return hasAttribute("disabled") ? null : Destination.STYLE;
        } else if (relations.contains("preload")) {
            return MediaQuery.in(scope()).matches(attribute("media", ""))
                    ? Destination.ofPreload(attribute("as", ""))
                    : null;
        }
        return relations.contains("modulepreload")
                ? Destination.MODULE
                : relations.contains("prefetch") ? Destination.LATER : null;
    }

    private void fetch() {
        if (request != null) {
            request.abandon();
        }
        if (!isConnected() || !document().isPage()) {
            return;
        }
        Destination destination = destination();
        if (attribute("href", "").isBlank() || destination == null) {
            OwnedSheets.of(scope()).forget(this);
            return;
        }
        boolean applies = relations().contains("stylesheet");
        Subresource own = new Subresource(this, attribute("href", ""), destination, applies, !applies);
        request = own;
        if (applies) {
            own.awaitImports();
        }
        own.whenReady(() -> arrived(own));
        if (mayBlock && isSheet() && MediaQuery.in(scope()).matches(attribute("media", ""))) {
            PageLoader.of(scope()).parser().blockOnSheet(own.readyAtPs());
        }
        mayBlock = false;
    }

    /** A script that was waiting for the sheet runs before the element's own event. */
    private void arrived(Subresource own) {
        boolean isWhole = !relations().contains("stylesheet") || own.attachSheet();
        if (isSheet()) {
            stateChanged();
            own.whenReady(isWhole ? own::announce : () -> own.announce(false));
        } else {
            own.announce();
        }
    }
}
