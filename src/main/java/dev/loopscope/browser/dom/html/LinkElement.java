package dev.loopscope.browser.dom.html;

import dev.loopscope.browser.dom.Document;
import dev.loopscope.browser.dom.Name;
import dev.loopscope.browser.dom.Names;
import dev.loopscope.browser.dom.Reflect;
import dev.loopscope.browser.loading.Subresources;
import dev.loopscope.js.HostClass;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-link-element">link</a>. Those that fetch something fire {@code load} or {@code error}. */
final class LinkElement extends HtmlElement {
    static final HostClass<LinkElement> CLASS =
            Elements.type("Link", LinkElement.class, members -> members.with(Reflect.urls("href"))
                    .with(Reflect.texts("rel as media type integrity"))
                    .with(Reflect.optionalTexts("crossOrigin"))
                    .with(Reflect.flags("disabled"))
                    .with(Reflect.tokens("relList", "rel")));

    private static final Set<String> FETCHING = Set.of("stylesheet", "preload", "modulepreload", "prefetch");

    /** Only the answer to the latest counts. */
    private int fetches;

    LinkElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    @Override
    protected void connectionChanged() {
        super.connectionChanged();
        fetch();
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        if (Names.hasWord("href rel", attribute.qualified()) && !Objects.equals(old, value)) {
            fetch();
        }
    }

    private void fetch() {
        int own = ++fetches;
        if (isConnected()
                && document().isPage()
                && !attribute("href", "").isBlank()
                && !Collections.disjoint(FETCHING, Names.words(Names.lower(attribute("rel", ""))))) {
            Subresources.load(this, "href", () -> own == fetches);
        }
    }
}
