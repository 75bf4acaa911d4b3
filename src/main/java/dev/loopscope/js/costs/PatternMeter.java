package dev.loopscope.js.costs;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.regex.RegexBodyNode;
import com.oracle.truffle.regex.RegexObject;
import com.oracle.truffle.regex.RegexRootNode;
import com.oracle.truffle.regex.result.RegexResult;
import dev.loopscope.js.patterns.Program;
import org.jspecify.annotations.Nullable;

/** Stands in front of a compiled pattern's code, which all runs share, and charges the running one for each search. */
final class PatternMeter extends RegexBodyNode {
    final String literal;
    final int length;
    final boolean global;

    /** The engine backtracks on this pattern too, so its real time grows as V8's does. */
    final boolean reallyBacktracks;

    @Child
    private RegexBodyNode search;

    private final int groups;
    private @Nullable Program program;

    private PatternMeter(RegexBodyNode search, RegexObject pattern) {
        super(search);
        this.literal = "/" + source.getPattern() + "/" + source.getFlags();
        this.length = source.getPattern().length();
        this.global = source.getFlags().contains("g");
        this.reallyBacktracks = pattern.isBacktracking();
        this.groups = pattern.getNumberOfCaptureGroups() - 1;
        this.search = search;
    }

    static void install(RegexObject pattern) {
        RegexRootNode root = (RegexRootNode) ((RootCallTarget) pattern.getExecCallTarget()).getRootNode();
        RegexBodyNode search = root.getBodyUnwrapped();
        if (!(search instanceof PatternMeter)) {
            search.replace(new PatternMeter(search, pattern));
        }
    }

    Program program() {
        if (program == null) {
            program = new Program(source.getPattern(), source.getFlags(), groups);
        }
        return program;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object[] arguments = frame.getArguments();
        // The engine runs one pattern of its own, on a Java string.
        boolean fails = arguments[0] instanceof TruffleString text && charge(text, (Number) arguments[1]);
        return fails ? RegexResult.getNoMatchInstance() : search.execute(frame);
    }

    @TruffleBoundary
    private boolean charge(TruffleString text, Number from) {
        return from.longValue() <= Strings.length(text)
                && JSRealm.get(null) instanceof PricedRealm realm
                && realm.patterns().charge(this, text, from.intValue());
    }

    @Override
    protected String getEngineLabel() {
        return "metered";
    }
}
