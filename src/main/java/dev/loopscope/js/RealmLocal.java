package dev.loopscope.js;

import java.util.function.Function;

/** A key for state that each realm has one of, so that a run pays for an API only once it touches it. */
public final class RealmLocal<T> {
    private final Function<Realm, T> factory;

    public RealmLocal(Function<Realm, T> factory) {
        this.factory = factory;
    }

    T create(Realm realm) {
        return factory.apply(realm);
    }
}
