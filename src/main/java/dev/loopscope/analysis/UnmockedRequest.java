package dev.loopscope.analysis;

import dev.loopscope.browser.page.rendering.Write;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.web.packages.Packages;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.url.Url;

/** The program asked for an address that the scenario has no answer for. */
final class UnmockedRequest implements Rule {
    private static final int LONGEST_ADDRESS = 200;

    UnmockedRequest(World world) {
        world.recorder().on(Resources.Unmocked.class, request -> world.recorder()
                .report(new Finding(
                        FindingRule.UNMOCKED_REQUEST,
                        Severity.WARNING,
                        request.by() + " asked for " + clip(request.url().href()) + Words.at(request.location())
                                + ". The scenario has no answer there, so it got a 404. No real request is ever made.",
                        fix(request, Url.of(world.scenario().url())),
                        request.location())));
    }

    private static String fix(Resources.Unmocked request, Url page) {
        Url url = request.url();
        boolean own = url.isSameOrigin(page);
        String key =
                clip(own ? url.path() : url.withQuery(null).withFragment(null).href());
        String version = Packages.lackingVersion(url);
        if (version != null) {
            return version + " Ask for a version that it has, or post this one's text: \"files\": {\"" + key
                    + "\": \"...\"}.";
        }
        return switch (request.by()) {
            case "WebSocket", "EventSource" ->
                "Script the server: \"network\": {\"" + key
                        + "\": {\"messages\": [{\"afterMs\": 100, \"data\": \"hello\"}]}}.";
            case "fetch", "XMLHttpRequest", "sendBeacon", "http.request", "https.request" ->
                "Mock it: \"network\": {\"" + key + "\": {\"delayMs\": 100, \"body\": \"...\"}}.";
            default -> "Post its text: \"files\": {\"" + (own ? key.replaceFirst("^/", "") : key) + "\": \"...\"}.";
        };
    }

    private static String clip(String address) {
        return Write.clip(address, LONGEST_ADDRESS);
    }
}
