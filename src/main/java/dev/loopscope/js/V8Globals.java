package dev.loopscope.js;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.objects.JSAttributes;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;

/** Makes a fresh realm's built-ins those that V8 has. */
final class V8Globals {
    private static final TruffleString DISPOSE = Strings.fromJavaString("dispose");
    private static final TruffleString ASYNC_DISPOSE = Strings.fromJavaString("asyncDispose");

    private V8Globals() {}

    static void install(JSRealm realm) {
        int fixed = JSAttributes.notConfigurableNotEnumerableNotWritable();
        JSObjectUtil.putDataProperty(realm.getSymbolConstructor(), DISPOSE, Symbols.DISPOSE.raw, fixed);
        JSObjectUtil.putDataProperty(realm.getSymbolConstructor(), ASYNC_DISPOSE, Symbols.ASYNC_DISPOSE.raw, fixed);
    }
}
