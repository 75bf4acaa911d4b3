package dev.loopscope.browser.dom.html;

import dev.loopscope.browser.dom.Document;
import dev.loopscope.browser.dom.Name;
import dev.loopscope.browser.dom.Names;
import dev.loopscope.browser.dom.Reflect;
import dev.loopscope.browser.loading.Subresources;
import dev.loopscope.js.HostClass;
import java.util.Collections;
import java.util.Set;

/** <a href="https://html.spec.whatwg.org/#the-link-element">link</a>. Those that fetch something fire {@code load} or {@code error}. */
final class LinkElement extends HtmlElement {
    static final HostClass<LinkElement> CLASS =
            Elements.type("Link", LinkElement.class, members -> members.with(Reflect.urls("href"))
                    .with(Reflect.texts("rel as media type integrity"))
                    .with(Reflect.optionalTexts("crossOrigin"))
                    .with(Reflect.flags("disabled"))
                    .with(Reflect.tokens("relList", "rel")));

    private static final Set<String> FETCHING = Set.of("stylesheet", "preload", "modulepreload", "prefetch");

    LinkElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    @Override
    protected void connectionChanged() {
        super.connectionChanged();
        if (isConnected()
                && document().isPage()
                && hasAttribute("href")
                && !Collections.disjoint(FETCHING, Names.words(Names.lower(attribute("rel", ""))))) {
            Subresources.load(this, "href", this::isConnected);
        }
    }
}
