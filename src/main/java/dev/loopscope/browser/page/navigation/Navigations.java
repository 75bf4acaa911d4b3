package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.input.BeforeUnloadEvent;
import dev.loopscope.browser.page.loading.Page;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.loop.World;
import dev.loopscope.result.Location;
import dev.loopscope.web.Event;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.fetch.HttpResponse;
import dev.loopscope.web.fetch.Network;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.text.MimeType;
import dev.loopscope.web.text.Utf8;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes one tab <a href="https://html.spec.whatwg.org/#navigate">from page to page</a>. No page is kept for going back. */
public final class Navigations {
    private static final Set<String> PAGE_SCHEMES = Set.of("http", "https", "blob", "about");

    private final BrowsingContext tab;

    /** The last address of each page that going back leads to, and of each that going forward does. Nearest last. */
    private final List<Url> behind = new ArrayList<>(0);

    private final List<Url> ahead = new ArrayList<>(0);

    /** Counts those begun, since a later one cancels an earlier. */
    private int begun;

    private boolean warning;

    Navigations(BrowsingContext tab) {
        this.tab = tab;
    }

    /** How many other pages are in the tab's history. */
    public int otherPages() {
        return behind.size() + ahead.size();
    }

    public void navigate(Url url, boolean replace) {
        begin(url, from -> {
            if (!replace && !from.equals(url) && !from.href().equals(BrowsingContext.BLANK)) {
                behind.add(from);
                ahead.clear();
            }
        });
    }

    /** Goes back or forward by whole pages, if there are that many. */
    public void traverse(long pages) {
        List<Url> source = pages < 0 ? behind : ahead;
        List<Url> passed = pages < 0 ? ahead : behind;
        if (Math.abs(pages) <= source.size()) {
            int count = (int) Math.abs(pages);
            begin(source.get(source.size() - count), from -> {
                passed.add(from);
                for (int i = 1; i < count; i++) {
                    passed.add(source.remove(source.size() - 1));
                }
                source.remove(source.size() - 1);
            });
        }
    }

    private void begin(Url url, Consumer<Url> record) {
        Window window = tab.window();
        if (!PAGE_SCHEMES.contains(url.scheme()) || tab.isClosing()) {
            return;
        }
        int id = ++begun;
        window.meter().chargeStep(Cost.REQUEST);
        if (window.hasListeners("beforeunload") && !warning) {
            warning = true;
            window.fire(new BeforeUnloadEvent("beforeunload", Event.Flag.CANCELABLE));
            warning = false;
        }
        fetch(url, Site.locationOf(GlobalScope.current().meter().site()), 0, (address, page) -> {
            if (id == begun && tab.agent().isAlive()) {
                window.queueFromBrowser(TaskSource.NETWORK, "navigation", () -> {
                            if (id == begun && !tab.isClosing()) {
                                record.accept(Url.of(window.url()));
                                commit(window, address, page);
                            }
                        })
                        .labelled(address.pathAndQuery());
            }
        });
    }

    /** The receiver is called outside every loop, unless the answer is that there is nothing to show. */
    private void fetch(Url url, @Nullable Location place, int redirects, BiConsumer<Url, Page> receiver) {
        World world = tab.agent().world();
        long arrivalPs = world.now() + Network.LATENCY_PS;
        Page own = url.scheme().equals("about")
                ? new Page(null, url.href(), null, false)
                : Tabs.of(world).scenarioPage(url);
        if (own != null) {
            world.at(arrivalPs, () -> receiver.accept(url, own));
            return;
        }

        Runnable fromScenario = () -> {
            Resource found = Resources.of(world).load(url, "navigation", place);
            if (found.status() != 204) {
                Page page = pageOf(found.name(), found.header("content-type"), found.failed() ? "" : found.text());
                world.at(
                        Math.max(world.now(), arrivalPs) + found.delayPs(),
                        () -> receiver.accept(found.url().withFragment(url.fragment()), page));
            }
        };
        if (!url.isHttp()) {
            fromScenario.run();
            return;
        }
        Consumer<HttpResponse> fromWorker = response -> {
            Url next = response.redirectsTo();
            if (next != null && next.isHttp() && redirects < Resources.MAX_REDIRECTS) {
                fetch(next, place, redirects + 1, receiver);
            } else if (response.type().equals("opaqueredirect")) {
                // The worker passed on the server's own redirect.
                fromScenario.run();
            } else {
                String text = response.body() == null
                        ? ""
                        : Utf8.decode(response.body().bytes());
                receiver.accept(url, pageOf(url.path().substring(1), null, text));
            }
        };
        world.at(arrivalPs, () -> world.get(NavigationInterceptor.OF_RUN).offer(url, fromWorker, fromScenario));
    }

    private static Page pageOf(String file, @Nullable String type, String text) {
        return new Page(type == null || MimeType.matches(type, MimeType::isHtml) ? text : null, file, null, false);
    }

    private void commit(Window old, Url url, Page page) {
        Tabs.of(old.world()).countPage();
        // The first, blank page lends its global to the next, with the listeners that its opener has added.
        if (old.url().equals(BrowsingContext.BLANK) && old.origin().equals(url.origin())) {
            History.restart(old, url);
            tab.show(page);
            return;
        }
        tab.unload();
        tab.agent().afterTask(() -> {
            tab.replaceWindow(url.href());
            tab.show(page);
        });
    }
}
