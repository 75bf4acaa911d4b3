package dev.loopscope.browser;

import dev.loopscope.js.RealmLocal;
import dev.loopscope.result.Location;
import dev.loopscope.web.packages.PackageAddress;
import dev.loopscope.web.packages.Packages;
import dev.loopscope.web.url.Url;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the bare names that no import map covers.
 *
 * <p>DEPARTURE: a browser refuses every one. Code is pasted as it was written for a bundler, so the packages that
 * Loopscope brings resolve all the same.
 */
public final class BareImports {
    private static final RealmLocal<BareImports> OF_REALM = new RealmLocal<>(realm -> new BareImports());

    /** An import named a package that is not here. */
    public record Unresolved(String specifier, @Nullable Location location) {}

    /** The framework that was imported last. Elements of one version of React mean nothing to another. */
    private String framework = "react";

    private @Nullable Integer major;

    private BareImports() {}

    static BareImports of(BrowserScope scope) {
        return scope.realm().get(OF_REALM);
    }

    /** The name that a module's JSX imports from. */
    String framework() {
        return framework;
    }

    /** Null if it is no package that is here. */
    @Nullable
    Url resolve(String specifier) {
        PackageAddress address = PackageAddress.ofBare(specifier);
        if (address != null && address.major() == null && framework.equals(address.framework())) {
            address = address.inMajor(major);
        }
        String home = address == null ? null : Packages.homeOf(address);
        return home == null ? null : Url.of(home);
    }

    /** Hears of every import, and of where it led. */
    void note(String specifier, Url url) {
        PackageAddress address = PackageAddress.of(url);
        address = address != null ? address : PackageAddress.ofBare(specifier);
        String imported = address == null ? null : address.framework();
        if (address != null && imported != null) {
            framework = imported;
            major = address.major();
        }
    }
}
