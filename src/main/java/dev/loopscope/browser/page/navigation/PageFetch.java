package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.loading.Page;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.World;
import dev.loopscope.result.Location;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.fetch.HttpRequest;
import dev.loopscope.web.fetch.HttpResponse;
import dev.loopscope.web.fetch.Network;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.text.MimeType;
import dev.loopscope.web.text.Utf8;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gets the page for a navigation: from its {@code srcdoc}, a service worker or the scenario. */
final class PageFetch {
    /** A null page means that there is nothing to show, so the old one stays. */
    record Answer(Url url, @Nullable Page page, String contentType, boolean failed) {}

    private static final Pattern HAS_DOCTYPE = Pattern.compile("(?is)\uFEFF?\\s*+(?:<!--.*?-->\\s*+){0,20}<!doctype");

    private final BrowsingContext context;
    private final World world;
    private final @Nullable Location place;
    private final Consumer<Answer> receiver;

    /** The receiver is called once, outside every loop. */
    PageFetch(BrowsingContext context, Consumer<Answer> receiver) {
        this.context = context;
        this.world = context.window().world();
        this.place = Site.locationOf(context.window().meter().site());
        this.receiver = receiver;
    }

    void start(Url url, HistoryEntry.DocumentState document) {
        request(url, document.srcdoc, document.post, 0);
    }

    private void request(Url url, @Nullable String srcdoc, NavigationRequest.@Nullable Post post, int redirects) {
        Page own = url.scheme().equals("about")
                ? new Page(srcdoc, url.withFragment(null).href(), null, false)
                : Tabs.of(world).scenarioPage(url);
        if (own != null) {
            world.at(arrivalPs(), () -> receiver.accept(new Answer(url, own, Document.HTML_TYPE, false)));
        } else if (url.isHttp()) {
            offerToWorker(url, post, redirects);
        } else {
            askScenario(url, arrivalPs());
        }
    }

    /** True for a page with no doctype, unless it is one of the scenario's own or a {@code srcdoc}. */
    static boolean isInQuirksMode(Answer answer, World world) {
        Page page = Objects.requireNonNull(answer.page);
        boolean exempt = answer.url.path().equals("srcdoc") || Tabs.of(world).scenarioPage(answer.url) != null;
        return !exempt
                && (page.html() == null || !HAS_DOCTYPE.matcher(page.html()).lookingAt());
    }

    private long arrivalPs() {
        return world.now() + (context.parent() == null ? Network.LATENCY_PS : Chromium.FRAME_NAVIGATION_PS);
    }

    private void offerToWorker(Url url, NavigationRequest.@Nullable Post post, int redirects) {
        long arrivalPs = arrivalPs();
        Consumer<HttpResponse> fromWorker = response -> {
            Url next = response.redirectsTo();
            if (next != null && next.isHttp() && redirects < Resources.MAX_REDIRECTS) {
                Url target = next.fragment() == null ? next.withFragment(url.fragment()) : next;
                request(target, null, response.status() >= 307 ? post : null, redirects + 1);
            } else if (response.type().equals("opaqueredirect")) {
                // The worker passed on the server's own redirect.
                askScenario(url, arrivalPs);
            } else {
                String text = response.body() == null
                        ? ""
                        : Utf8.decode(response.body().bytes());
                String file = url.path().substring(1);
                receiver.accept(
                        response.isError() ? failure(url) : shown(url, file, response.header("content-type"), text));
            }
        };
        world.at(arrivalPs, () -> world.get(NavigationInterceptor.OF_RUN)
                .offer(requestFor(url, post), fromWorker, () -> askScenario(url, arrivalPs)));
    }

    private HttpRequest requestFor(Url url, NavigationRequest.@Nullable Post post) {
        List<Map.Entry<String, String>> headers = new ArrayList<>(List.of(Map.entry("accept", "text/html")));
        if (post != null) {
            headers.add(Map.entry("content-type", post.contentType()));
        }
        String destination = context.parent() == null ? "document" : "iframe";
        return new HttpRequest(
                post == null ? "GET" : "POST",
                url,
                headers,
                Map.of("mode", "navigate", "credentials", "include", "redirect", "manual", "destination", destination),
                post == null ? null : post.body());
    }

    private void askScenario(Url url, long arrivalPs) {
        Resource found = Resources.of(world).load(url, "navigation", place);
        found.announceCookies(world, from -> true);
        Url last = found.destinationOf(url);
        if (found.header("content-security-policy") != null) {
            world.recorder().emit(new Unsupported("a content security policy", place));
        }
        if (found.header("refresh") != null) {
            world.recorder().emit(new Unsupported("a Refresh header", place));
        }
        Answer answer;
        if (found.failed() || refusesFrame(found)) {
            answer = failure(last);
        } else if (found.status() == 204 || found.status() == 205 || isDownload(found)) {
            answer = new Answer(last, null, "", false);
        } else {
            answer = shown(last, found.name(), found.header("content-type"), found.text());
        }
        world.at(Math.max(world.now(), arrivalPs) + found.delayPs(), () -> receiver.accept(answer));
    }

    private static boolean isDownload(Resource found) {
        return Names.lower(Objects.requireNonNullElse(found.header("content-disposition"), ""))
                .startsWith("attachment");
    }

    /** <a href="https://html.spec.whatwg.org/#the-x-frame-options-header">X-Frame-Options</a>. */
    private boolean refusesFrame(Resource found) {

        String option = Names.lower(Objects.requireNonNullElse(found.header("x-frame-options"), ""))
                .strip();
        Origin origin = Origin.of(found.url());
        return context.ancestors()
                .anyMatch(above -> option.equals("deny")
                        || (option.equals("sameorigin")
                                && !above.window().provenance().origin().equals(origin)));
    }

    private static Answer failure(Url url) {
        return new Answer(url, new Page(null, url.href(), null, false), Document.HTML_TYPE, true);
    }

    private Answer shown(Url url, String file, @Nullable String header, String text) {
        MimeType declared = MimeType.ofHeader(header);
        String type = declared == null ? Document.HTML_TYPE : declared.essence();
        String html = null;
        if (declared == null || declared.isHtml()) {
            html = text;
        } else if (declared.isPlainText()) {
            html = "<pre>\n" + text.replace("&", "&amp;").replace("<", "&lt;");
        } else {
            world.recorder().emit(new Unsupported("a page of type " + type, place));
        }
        return new Answer(url, new Page(html, file, null, false), type, false);
    }
}
