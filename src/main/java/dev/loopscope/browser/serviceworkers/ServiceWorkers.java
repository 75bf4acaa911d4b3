package dev.loopscope.browser.serviceworkers;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.navigation.NavigationInterceptor;
import dev.loopscope.loop.World;
import dev.loopscope.web.fetch.HttpRequest;
import dev.loopscope.web.fetch.HttpResponse;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the rest of the browser asks of service workers. Call these from a step outside every loop. */
public record ServiceWorkers(World world) implements NavigationInterceptor {
    /** The scenario's {@code sync} input. */
    public void sync(String tag) {
        world.get(Registry.OF_RUN).all().forEach(registration -> registration.syncTags.fire(tag));
    }

    @Override
    public void offer(HttpRequest request, Consumer<HttpResponse> answer, Runnable passOn) {
        FetchEvent.offer(activeFor(request.url().href()), request, "", answer, passOn);
    }

    @Override
    public void pageCreated(Window page) {
        Version version = page.provenance().origin().isOpaque()
                ? null
                : activeFor(page.ownUrl().href());
        if (version != null) {
            world.get(Registry.OF_RUN).control(page, version);
        }
    }

    private @Nullable Version activeFor(String url) {
        Registration match = world.get(Registry.OF_RUN).match(url);
        return match == null ? null : match.active();
    }
}
