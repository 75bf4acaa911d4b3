package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.loop.World;
import dev.loopscope.web.url.Url;

/**
 * What a page has from the way that it came to be. A blank or {@code srcdoc} page takes most of it from its maker.
 *
 * @param address its own or, if that is an {@code about:} address, its maker's
 * @param base what such a page resolves relative addresses against
 */
public record Provenance(Origin origin, Url address, Url base, String referrer, SandboxFlags sandbox) {
    /** A page that the user opened. */
    public static Provenance of(Url url) {
        return new Provenance(Origin.of(url), url, url, "", SandboxFlags.NONE);
    }

    /** What that page hands on to one that it opens now. */
    static Provenance from(Window maker) {
        Provenance own = maker.provenance();
        Url address = maker.ownUrl();
        String referrer = address.isHttp() ? address.withFragment(null).href() : "";
        return new Provenance(own.origin, address, maker.baseUrl(), referrer, own.sandbox);
    }

    /** Of the page at that address, given what its maker {@linkplain #from handed on}. */
    Provenance passedTo(Url url, SandboxFlags limits, World world) {
        boolean inherits = url.scheme().equals("about");
        Origin own = Origin.of(url);
        if (inherits || (own.isOpaque() && url.scheme().equals("blob"))) {
            own = origin;
        } else if (own.isOpaque()) {
            own = origin.opaque(world);
        }
        // The default referrer policy shows another origin no path.
        String shown = referrer.isEmpty() || own.equals(origin) ? referrer : address.origin() + "/";
        return new Provenance(
                limits.allows(SandboxFlags.Permission.SAME_ORIGIN) ? own : own.sandboxed(world),
                inherits ? address : url,
                inherits ? base : url,
                shown,
                limits);
    }

    /** A first, blank page stays on its maker's loop, even in a sandbox. */
    Provenance onLoopOf(Window maker) {
        Origin near = new Origin(origin.text(), maker.provenance().origin.site(), origin.nonce());
        return new Provenance(near, address, base, referrer, sandbox);
    }

    /** Of the browser's own page, in place of one that failed. */
    Provenance ofErrorPage(World world) {
        return new Provenance(origin.opaque(world), address, base, "", sandbox);
    }
}
