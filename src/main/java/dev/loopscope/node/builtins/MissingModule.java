package dev.loopscope.node.builtins;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Site;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.result.Location;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Unsupported;
import org.jspecify.annotations.Nullable;

/** Stands for a built-in module that is not simulated. Requiring it is reported; only using it throws. */
final class MissingModule extends HostObject implements HostObject.Named {
    private static final HostClass<MissingModule> CLASS =
            HostClass.of("Module", MissingModule.class, null, members -> {});

    private final String url;
    private final @Nullable Location requiredAt =
            Site.locationOf(Realm.current().meter().site());

    MissingModule(String url) {
        this.url = url;
        Unsupported.note(GlobalScope.of(Realm.current()), url);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public @Nullable Object named(String name) {
        if (name.equals("then") || name.equals("__esModule")) {
            return null;
        }
        return OrdinaryObjects.constructor("", call -> {
            throw NodeErrors.unsupported(url, requiredAt);
        });
    }
}
