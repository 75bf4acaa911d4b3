package dev.loopscope.browser.serviceworkers;

import dev.loopscope.browser.Window;
import dev.loopscope.loop.World;
import dev.loopscope.web.fetch.HttpRequest;
import dev.loopscope.web.fetch.HttpResponse;
import dev.loopscope.web.url.Url;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the rest of the browser asks of service workers. Call these from a step outside every loop. */
public final class ServiceWorkers {
    private ServiceWorkers() {}

    /** The scenario's {@code sync} input. */
    public static void sync(World world, String tag) {
        world.get(Registry.OF_RUN).all().forEach(registration -> registration.syncTags.fire(tag));
    }

    /** Puts the request for a page to the worker whose scope it is in, if there is one. */
    public static void offerNavigation(World world, Url url, Consumer<HttpResponse> answer, Runnable passOn) {
        HttpRequest request = new HttpRequest(
                "GET",
                url,
                List.of(Map.entry("accept", "text/html")),
                Map.of("mode", "navigate", "credentials", "include", "redirect", "manual"),
                null);
        FetchEvent.offer(activeFor(world, url.href()), request, "", answer, passOn);
    }

    /** A new page is controlled from its start by the worker that is active for its address. */
    public static void pageCreated(Window page) {
        Version version = activeFor(page.world(), page.url());
        if (version != null) {
            page.world().get(Registry.OF_RUN).control(page, version);
        }
    }

    private static @Nullable Version activeFor(World world, String url) {
        Registration match = world.get(Registry.OF_RUN).match(url);
        return match == null ? null : match.active();
    }
}
