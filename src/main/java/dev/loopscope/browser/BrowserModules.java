package dev.loopscope.browser;

import dev.loopscope.js.JsError;
import dev.loopscope.js.ModuleSource;
import dev.loopscope.js.meter.Script;
import dev.loopscope.loop.TaskSource;
import java.net.URI;
import java.net.URISyntaxException;
import org.jspecify.annotations.Nullable;

/** Loads a page's or worker's modules from the scenario's files. */
record BrowserModules(BrowserScope scope) implements ModuleSource {
    @Override
    public String resolve(String specifier, @Nullable String referrerUrl) {
        try {
            URI address = new URI(specifier);
            if (address.isAbsolute() || specifier.matches("\\.{0,2}/.*")) {
                return URI.create(referrerUrl != null ? referrerUrl : scope.url())
                        .resolve(address)
                        .toString();
            }
        } catch (URISyntaxException malformed) {
            throw JsError.typeError("Failed to resolve module specifier \"" + specifier
                    + "\". Invalid relative url or base scheme isn't hierarchical.");
        }
        throw JsError.typeError("Failed to resolve module specifier \"" + specifier
                + "\". Relative references must start with either \"/\", \"./\", or \"../\".");
    }

    @Override
    public Body load(String url, @Nullable String type) {
        String name = String.valueOf(URI.create(url).getPath()).replaceFirst("^/", "");
        String code = scope.world().scenario().files().get(name);
        if (code == null) {
            throw JsError.typeError("Failed to fetch dynamically imported module: " + url);
        }
        return new Code(Script.of(name, url, code));
    }

    @Override
    public void afterFetching(String url, Runnable rest) {
        scope.queueTask(TaskSource.NETWORK, "import", () -> scope.runCallback(rest))
                .labelled(url.substring(url.lastIndexOf('/') + 1));
    }
}
