package dev.loopscope.js.internals;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.object.Property;
import com.oracle.truffle.api.object.Shape;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSRealm;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/**
 * What GraalJS assumes of all realms at once, such as that no script has replaced {@code RegExp.prototype.exec}.
 *
 * <p>A broken assumption stays broken, and sends built-ins down other paths, which call other built-ins and so cost
 * other times. Every run must therefore find each one as the first run did. Those that ordinary programs break, and that
 * save only a check, are given up from the start. All others are watched, and an engine that has lost one is replaced.
 */
public final class SharedAssumptions {
    private final Assumption[] watched;

    /** Takes a realm that has run nothing. */
    public SharedAssumptions(JSRealm realm) {
        JSContext context = realm.getContext();
        giveUpCheapOnes(context);

        List<Assumption> all = new ArrayList<>();
        for (Field field : JSContext.class.getDeclaredFields()) {
            if (field.getType() == Assumption.class) {
                all.add((Assumption) Internals.read(Internals.field(JSContext.class, field.getName()), context));
            }
        }
        // The quick paths of patterns ask whether these properties were ever written, in any realm.
        Shape patterns = realm.getInitialRegExpPrototypeShape();
        all.add(patterns.getValidAssumption());
        for (Property property : patterns.getPropertyList()) {
            all.add(property.getLocation().getFinalAssumption());
        }
        watched = all.stream().filter(Assumption::isValid).toArray(Assumption[]::new);
    }

    public boolean areIntact() {
        return Assumption.isValidAssumption(watched);
    }

    public List<Assumption> watched() {
        return List.of(watched);
    }

    private static void giveUpCheapOnes(JSContext context) {
        context.getTypedArrayNotDetachedAssumption().invalidate();
        context.getFastArrayAssumption().invalidate();
        context.getFastArgumentsObjectAssumption().invalidate();
        // When one realm breaks this one by reading RegExp.$1, all others lose their last match.
        context.getRegExpStaticResultUnusedAssumption().invalidate();
        // Each realm sets its own hook, or none, as it is entered.
        context.setPromiseHook(null);
        // Every run would break these: its global gets a prototype, and its rejections are tracked.
        context.getGlobalObjectPristineAssumption().invalidate();
        context.getLanguage().getPromiseJobsQueueEmptyAssumption().invalidate();
        ((Assumption) Internals.read(Internals.NO_REJECTION_TRACKER, context)).invalidate();
    }
}
