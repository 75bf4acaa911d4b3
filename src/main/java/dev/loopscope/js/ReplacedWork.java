package dev.loopscope.js;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import dev.loopscope.js.meter.Site;
import dev.loopscope.result.Location;
import java.util.Iterator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Script read {@code loopscope.work} or {@code loopscope.layout}, and got something other than Loopscope's function.
 *
 * <p>The check is made where the function is read, not where it is replaced. So it covers an assignment, a shadowing
 * variable or parameter, a {@code with} block and a replacement that is later undone, all alike.
 */
public record ReplacedWork(String name, @Nullable Location location) {
    private static final Pattern NAMES_LOOPSCOPE = Pattern.compile("(?<![\\w$])loopscope\\W{0,8}$");

    /** The real {@code loopscope} object. */
    public interface Declarer {}

    /**
     * Watches one read of a property with such a name.
     *
     * @param ofLoopscope whether the code calls the property's owner {@code loopscope}
     */
    public record Watch(TruffleString name, boolean ofLoopscope) {
        private static final int LONGEST_ENDING = 32;

        /** Null for a property of any other name. */
        public static @Nullable Watch of(@Nullable JavaScriptNode owner, TruffleString name) {
            String text = name.toJavaStringUncached();
            return text.equals("work") || text.equals("layout") ? new Watch(name, namesLoopscope(owner)) : null;
        }

        private static boolean namesLoopscope(@Nullable JavaScriptNode owner) {
            if (owner == null) {
                return false;
            }
            if (!owner.hasSourceSection()) {
                // GraalJS has wrapped it, as it does before ?.
                Iterator<Node> inner = owner.getChildren().iterator();
                return inner.hasNext() && inner.next() instanceof JavaScriptNode wrapped && namesLoopscope(wrapped);
            }
            CharSequence code = owner.getSourceSection().getCharacters();
            return NAMES_LOOPSCOPE
                    .matcher(code.subSequence(Math.max(0, code.length() - LONGEST_ENDING), code.length()))
                    .find();
        }

        public void read(Object owner, Object value) {
            if (ofLoopscope || (owner instanceof Wrapper wrapper && wrapper.peer instanceof Declarer)) {
                check(value);
            }
        }

        @TruffleBoundary
        private void check(Object value) {
            boolean isReal = value instanceof JSFunctionObject function
                    && function.getFunctionData().isBuiltin()
                    && function.getFunctionData().getName().equals(name);
            if (!isReal) {
                Realm realm = Realm.current();
                realm.host()
                        .noticed(new ReplacedWork(
                                name.toString(), Site.locationOf(realm.meter().site())));
            }
        }
    }
}
