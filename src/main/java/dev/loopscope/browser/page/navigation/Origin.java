package dev.loopscope.browser.page.navigation;

import dev.loopscope.loop.World;
import dev.loopscope.web.url.Url;
import dev.loopscope.web.url.UrlPart;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A page's <a href="https://html.spec.whatwg.org/#concept-origin">origin</a>. Pages with equal ones can reach into each other.
 *
 * @param text as script sees it: "null" for an opaque one
 * @param site frames that have the same run on the same loop
 * @param nonce tells opaque origins apart
 */
public record Origin(String text, String site, String nonce) {
    private static final String OPAQUE = "null";
    private static final String SANDBOXED = " sandboxed";

    /** The commonest shapes in the public suffix list: "co.uk" and its like, and hosts that give each user a subdomain. */
    private static final Pattern SHARED_SUFFIX = Pattern.compile(
            "(?:ac|co|com|edu|gov|ne|net|or|org)\\.[a-z]{2}|(?:github|gitlab)\\.io|(?:netlify|vercel|web)\\.app"
                    + "|(?:pages|workers)\\.dev|(?:appspot|blogspot|firebaseapp|herokuapp|myshopify)\\.com|cloudfront\\.net");

    private static final Pattern ADDRESS = Pattern.compile("[\\d.]+|\\[.*");

    public static Origin of(Url url) {
        String text = url.origin();
        return new Origin(text, text.equals(OPAQUE) ? "" : siteOf(Url.of(text)), "");
    }

    public boolean isOpaque() {
        return text.equals(OPAQUE);
    }

    /** A new origin that equals no other, on the same loop as this. */
    Origin opaque(World world) {
        return new Origin(OPAQUE, site, world.nextName("origin"));
    }

    /** DEPARTURE: Chromium keeps a site's sandboxed frames in a process of their own. */
    Origin sandboxed(World world) {
        return new Origin(OPAQUE, site.endsWith(SANDBOXED) ? site : site + SANDBOXED, world.nextName("origin"));
    }

    /** The scheme and the registrable domain. */
    private static String siteOf(Url url) {
        String host = UrlPart.HOSTNAME.read(url);
        String domain = ADDRESS.matcher(host).matches()
                ? host
                : lastLabels(host, SHARED_SUFFIX.matcher(lastLabels(host, 2)).matches() ? 3 : 2);
        return url.scheme() + "://" + domain;
    }

    private static String lastLabels(String host, int count) {
        List<String> labels = List.of(host.split("\\.", -1));
        return String.join(".", labels.subList(Math.max(0, labels.size() - count), labels.size()));
    }
}
