package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.loop.World;
import dev.loopscope.web.fetch.HttpRequest;
import dev.loopscope.web.fetch.HttpResponse;
import java.util.function.Consumer;

/** What service workers have to do with navigations. Call it from a step outside every loop. */
public interface NavigationInterceptor {
    World.Shared<NavigationInterceptor> OF_RUN = World.Shared.provided();

    /** Puts the request for a page to the worker whose scope it is in, if there is one. */
    void offer(HttpRequest request, Consumer<HttpResponse> answer, Runnable passOn);

    /** A new page is controlled from its start by the worker that is active for its address. */
    void pageCreated(Window page);
}
