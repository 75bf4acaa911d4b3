package dev.loopscope.js.costs;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.regex.RegexObject;
import dev.loopscope.js.meter.MeteredRealm;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** A realm with what V8 remembers between calls, on which their costs depend. A run pays only for what it touches. */
public abstract class PricedRealm extends MeteredRealm {
    private @Nullable IntlCache intl;
    private @Nullable PatternCosts patterns;
    private @Nullable Evictions evictions;
    private @Nullable Set<Object> shaped;
    private @Nullable Set<Object> young;

    /** The handler of the latest proxy, whose traps have their meters. */
    @Nullable
    Object lastHandler;

    protected PricedRealm(JSContext context, TruffleLanguage.Env env) {
        super(context, env);
    }

    protected abstract void report(SlowMatch match);

    /** Every pattern passes here between being compiled and being used. */
    @Override
    public final void putCachedCompiledRegex(Source source, Object compiled) {
        if (compiled instanceof RegexObject pattern) {
            PatternMeter.install(pattern);
        }
        super.putCachedCompiledRegex(source, compiled);
    }

    /** That object keeps its shape, where one as large that was filled key by key has a hash table. */
    @TruffleBoundary
    final void noteShaped(Object object) {
        if (shaped == null) {
            shaped = Collections.newSetFromMap(new WeakHashMap<>());
        }
        shaped.add(object);
    }

    @TruffleBoundary
    final boolean isShaped(Object object) {
        return shaped != null && object instanceof JSObject && shaped.contains(object);
    }

    /** That array was still short when its elements were moved. */
    @TruffleBoundary
    final void noteYoung(Object array) {
        if (young == null) {
            young = Collections.newSetFromMap(new WeakHashMap<>());
        }
        young.add(array);
    }

    @TruffleBoundary
    final boolean isYoung(Object array) {
        return young != null && young.contains(array);
    }

    final IntlCache intl() {
        if (intl == null) {
            intl = new IntlCache();
        }
        return intl;
    }

    final PatternCosts patterns() {
        if (patterns == null) {
            patterns = new PatternCosts(this);
        }
        return patterns;
    }

    final Evictions evictions() {
        if (evictions == null) {
            evictions = new Evictions();
        }
        return evictions;
    }
}
