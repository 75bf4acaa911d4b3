package dev.loopscope.web;

import dev.loopscope.js.HostClass;
import dev.loopscope.loop.World;

/** Which APIs each kind of global has. The lists are in the {@code globals} packages, above the APIs that they name. */
public interface GlobalClasses {
    World.Shared<GlobalClasses> OF_RUN = World.Shared.provided();

    HostClass<?> of(Class<? extends GlobalScope> kind);
}
