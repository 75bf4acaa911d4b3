package dev.loopscope.analysis;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.js.JsValue;
import dev.loopscope.loop.Job;
import dev.loopscope.web.Disabled;
import dev.loopscope.web.GlobalScope;
import org.jspecify.annotations.Nullable;

/** What the rules know of the real runtime that a scope stands for, and how they speak of it. It runs no script. */
interface RealRuntime {
    static RealRuntime of(GlobalScope scope) {
        return scope instanceof BrowserScope browser ? new RealChromium(browser) : new RealNode();
    }

    static RealRuntime of(Job job) {
        return of(GlobalScope.of(job.realm()));
    }

    /**
     * The name of the API that it has there, as in "Element.animate"; null if it has none.
     *
     * @param builtin the owner's type, if it is neither a host object nor a constructor
     */
    @Nullable
    String apiAt(JsValue owner, String builtin, String member);

    /** Whether it has what the path of a {@code disable} entry names at the step where ours breaks off. */
    boolean has(Disabled.Missing missing);

    /** Advice for a name that only Node has, or that it has only in CommonJS. */
    String adviceForNodeName();

    /** Advice for a name that only a page has. */
    String adviceForPageName();

    /** What a long task holds up. */
    String loopName();

    /** The statement that lets other tasks run. */
    String yieldStatement();

    /** Advice for a long call that cannot be split, which follows a sentence that says so. */
    String adviceForLongCall();
}
