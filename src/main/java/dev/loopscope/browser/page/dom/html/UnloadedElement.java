package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.meter.Site;
import dev.loopscope.result.Location;
import dev.loopscope.web.Unsupported;
import org.jspecify.annotations.Nullable;

/** An element that changes what a browser loads by being in the page. It does not here, so it is reported. */
final class UnloadedElement extends HtmlElement implements Parsed {
    private @Nullable Location placeInPage;
    private boolean reported;

    UnloadedElement(Document document, Name name, HostClass<?> type) {
        super(document, name, type);
    }

    @Override
    public void madeByParser(@Nullable Location place) {
        placeInPage = place;
    }

    @Override
    protected void connectionChanged() {
        super.connectionChanged();
        report();
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        report();
    }

    private void report() {
        String missing = !reported && isConnected() && document().isPage() ? missingFeature() : null;
        if (missing != null) {
            reported = true;
            Location place = placeInPage != null ? placeInPage : Site.locationOf(meter().site());
            scope().recorder().emit(new Unsupported(missing, place));
        }
    }

    private @Nullable String missingFeature() {
        return switch (localName()) {
            case "frame" -> "a frameset";
            case "embed", "object" -> hasAttribute("src") || hasAttribute("data") ? "an embedded object" : null;
            case "meta" ->
                switch (Names.lower(attribute("http-equiv", ""))) {
                    case "refresh" -> "a refresh by <meta>";
                    case "content-security-policy" -> "a content security policy";
                    default -> null;
                };
            default -> null;
        };
    }
}
