package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.browser.page.scrolling.Scrolling;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.web.url.Percent;
import dev.loopscope.web.url.Url;
import org.jspecify.annotations.Nullable;

/** The element that a page's address <a href="https://html.spec.whatwg.org/#scroll-to-the-fragment-identifier">indicates</a>. */
public final class Fragments {
    private static final RealmLocal<Fragments> OF_REALM = new RealmLocal<>(realm -> new Fragments());

    private @Nullable Element target;

    private Fragments() {}

    /** What {@code :target} matches. It is chosen as the page loads or navigates, so {@code pushState} leaves it. */
    public static boolean isTarget(Element element) {
        Fragments fragments = element.scope().realm().peek(OF_REALM);
        return fragments != null && fragments.target == element;
    }

    /** The page has been parsed, or is about to fire {@code load}. It goes to where it was left, or else to its fragment. */
    public static void placeScroll(Window window) {
        HistoryEntry entry = window.context().entryIfAny();
        if (entry != null && entry.scrollY > 0 && entry.restoresScroll) {
            retarget(window);
            Scrolling.restore(window, entry.scrollY);
        } else if (window.url().contains("#") && Scrolling.ofPage(window) == 0) {
            Fragments known = window.realm().peek(OF_REALM);
            scrollTo(window, known == null || known.target == null);
        }
    }

    /** Finds the target anew, and says whether there is one. */
    static boolean retarget(Window window) {
        String fragment = Url.of(window.url()).fragment();
        Document document = window.documentIfMade();
        Element found = fragment == null || document == null ? null : find(document, fragment);
        if (found != null || window.realm().peek(OF_REALM) != null) {
            window.realm().get(OF_REALM).target = found;
            PageView.targetChanged(window);
        }
        return found != null;
    }

    /** As {@link #retarget}, and scrolls there. An empty fragment, and "top", stand for the top of the page. */
    static boolean scrollTo(Window window) {
        return scrollTo(window, true);
    }

    private static boolean scrollTo(Window window, boolean movesFocus) {
        boolean found = retarget(window);
        String fragment = Url.of(window.url()).fragment();
        Document document = window.documentIfMade();
        if (fragment != null && document != null) {
            Scrolling.toFragment(document, fragment);
        }
        Element target = found ? window.realm().get(OF_REALM).target : null;
        if (target != null && movesFocus) {
            Focus.of(window).goTo(target);
        }
        return found;
    }

    private static @Nullable Element find(Document document, String fragment) {
        String name = Percent.decode(fragment);
        Element byId = document.elementById(name);
        return byId != null || name.isEmpty()
                ? byId
                : document.find(Element.class, element -> element.is("a") && name.equals(element.attribute("name")));
    }
}
