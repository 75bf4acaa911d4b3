package dev.loopscope.browser;

import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.ModuleSource;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.source.Jsx;
import dev.loopscope.js.values.Intrinsics;
import dev.loopscope.loop.JobKind;
import dev.loopscope.result.Location;
import dev.loopscope.web.EntryPoint;
import dev.loopscope.web.InParallel;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.fetch.Body;
import dev.loopscope.web.fetch.Network;
import dev.loopscope.web.resources.Admission;
import dev.loopscope.web.resources.Blocked;
import dev.loopscope.web.resources.Destination;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.ResourceCache;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.url.Url;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Loads a page's or worker's modules from the scenario's files and mocks. */
record BrowserModules(BrowserScope scope) implements ModuleSource {

    @Override
    public String resolve(String specifier, @Nullable String referrerUrl) {
        return resolve(specifier, referrerUrl, () -> scope.realm().modules().declarationBeingLoaded());
    }

    /** The place is null while a module is only scanned for its imports, which reports nothing. */
    private String resolve(String specifier, @Nullable String referrerUrl, Supplier<@Nullable Location> place) {
        Url referrer = referrerUrl == null ? null : Url.parse(referrerUrl);
        BareImports packages = BareImports.of(scope);
        String name = specifier.equals(Jsx.FRAMEWORK) ? packages.framework() : specifier;
        Url url = ImportMap.of(scope).resolve(name, referrer != null ? referrer : scope.baseUrl(), bare -> {
            Url bundled = packages.resolve(bare);
            Location failedAt = bundled == null ? place.get() : null;
            if (failedAt != null) {
                scope.recorder().emit(new BareImports.Unresolved(bare, failedAt));
            }
            return bundled;
        });
        packages.note(name, url);
        return url.href();
    }

    @Override
    public String resolveDynamic(String specifier, @Nullable String referrerUrl) {
        if (Thrown.by(() -> resolve(
                        specifier,
                        referrerUrl,
                        () -> Site.locationOf(scope.meter().site())))
                != null) {
            throw JsError.typeError("Failed to resolve module specifier '" + specifier + "'");
        }
        return resolve(specifier, referrerUrl);
    }

    @Override
    public Body load(String url, @Nullable String type) {
        if (type != null && !type.equals("json")) {
            throw type.equals("css")
                    ? Unsupported.use(scope, "CSS modules")
                    : JsError.typeError("\"" + type + "\" is not a valid module type.");
        }
        Location declared = scope.realm().modules().declarationBeingLoaded();
        Location place =
                declared != null ? declared : Site.locationOf(scope.meter().site());
        Resource module = Resources.of(scope.world()).load(Url.of(url), "import", place);
        Blocked.Reason refusal = module.isOk() ? refusal(module, type != null) : null;
        // A module is first read only for its imports, which does not tell yet whether it is wanted as JSON.
        if (refusal != null && (declared != null || Admission.ofJsonModule(module) != null)) {
            refusal.report(scope, module.url(), place);
        }
        if (!module.isOk() || refusal != null) {
            throw ModuleArrivals.of(scope).failure("Failed to load module script: " + url);
        }
        if (type == null) {
            // After a redirect, its imports are relative to where it came from.
            return new Code(Script.of(
                    module.name(),
                    module.url().equals(Url.of(url).withFragment(null))
                            ? url
                            : module.url().href(),
                    module.text()));
        }
        JsValue value = Intrinsics.parseJson(module.text());
        return new Exports(List.of("default"), () -> List.of(value));
    }

    @Override
    public void afterFetching(String url, Runnable rest) {
        long arrivalPs = ModuleArrivals.of(scope).completePs(url, scope.agent().now(), Network.LATENCY_PS);
        InParallel.run(scope, Math.max(0, arrivalPs - scope.agent().now()), JobKind.IMPORT, () -> {
                    ResourceCache.of(scope).noteArrivals();
                    scope.runCallback(() -> EntryPoint.runScript(scope, true, url, rest));
                })
                .labelled(url.startsWith("data:") ? "data:" : url.substring(url.lastIndexOf('/') + 1));
    }

    @Override
    public JsValue dynamicError(String url, Thrown thrown) {
        return ModuleArrivals.of(scope).isFailure(thrown)
                ? JsError.valueOf(JsError.typeError("Failed to fetch dynamically imported module: " + url))
                : thrown.value();
    }

    private Blocked.@Nullable Reason refusal(Resource module, boolean json) {
        Blocked.Reason foreign = Admission.ofAttributes(scope, module, "anonymous", "");
        return foreign != null
                ? foreign
                : json ? Admission.ofJsonModule(module) : Admission.ofType(module, Destination.MODULE);
    }
}
