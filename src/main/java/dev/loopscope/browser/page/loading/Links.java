package dev.loopscope.browser.page.loading;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.navigation.Opening;
import dev.loopscope.js.meter.Script;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.text.Utf8;
import dev.loopscope.web.url.Percent;
import dev.loopscope.web.url.Url;

/** What following a link, or submitting a form, does. */
public final class Links {
    private Links() {}

    /** The source is the link or the form, whose {@code target} and {@code rel} say where the address opens. */
    public static void follow(Element source, Url url) {
        Window window = source.scope();
        if (!source.document().isPage()) {
            return;
        }
        if (url.scheme().equals("javascript")) {
            String code = Utf8.decode(Percent.decodeBytes(url.href().substring("javascript:".length())));
            Script script = Script.of("javascript:", window.url(), code).asHidden();
            window.queueTask(
                            TaskSource.DOM,
                            "script",
                            () -> window.runCallback(() ->
                                    window.realm().scripts().compile(script).run()))
                    .labelled("javascript:");
        } else {
            Opening.follow(window, url, source.attribute("target", ""), source.attribute("rel", ""));
        }
    }
}
