package dev.loopscope.analysis;

import dev.loopscope.browser.page.rendering.LayoutForced;
import dev.loopscope.browser.page.rendering.Write;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Location;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.web.packages.Packages;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.url.Url;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** The program asked for an address that the scenario has no answer for. */
final class UnmockedRequest implements Rule {
    private static final int LONGEST_ADDRESS = 200;

    /** Such a host's sheets only declare fonts. */
    private static final Pattern FONT_SERVICE = Pattern.compile("fonts\\..*|.*\\.typekit\\.net");

    private final World world;
    private final Set<Url> sheets = new LinkedHashSet<>(0);
    private boolean measured;

    UnmockedRequest(World world) {
        this.world = world;
        world.recorder().on(Resources.Unmocked.class, request -> {
            sheets.remove(request.url());
            world.recorder().report(finding(request, Severity.WARNING));
        });
        world.recorder().on(Resources.UnmockedSheet.class, sheet -> sheets.add(sheet.url()));
        world.recorder().on(LayoutForced.class, forced -> measured = true);
    }

    /** A missing sheet changes the answer only if script measured the page, or the user acted on it. */
    @Override
    public void finish() {
        boolean styleMattered = measured || !world.scenario().inputs().isEmpty();
        for (Url url : sheets) {
            String name = url.path().substring(url.path().lastIndexOf('/') + 1);
            Location place = name.isEmpty()
                    ? PostedText.start(world.scenario())
                    : PostedText.firstMention(world.scenario(), name);
            boolean matters =
                    styleMattered && !FONT_SERVICE.matcher(url.hostAndPort()).matches();
            world.recorder()
                    .reportApart(finding(
                            new Resources.Unmocked(url, "The page", place),
                            matters ? Severity.WARNING : Severity.INFO));
        }
    }

    private Finding finding(Resources.Unmocked request, Severity severity) {
        return new Finding(
                FindingRule.UNMOCKED_REQUEST,
                severity,
                request.by() + " asked for " + clip(request.url().href()) + Words.at(request.location())
                        + ". The scenario has no answer there, so it got a 404. No real request is ever made.",
                fix(request, Url.of(world.scenario().url())),
                request.location());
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
