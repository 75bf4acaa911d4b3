package dev.loopscope.simulation;

import dev.loopscope.browser.page.loading.Page;
import dev.loopscope.js.Engine;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.source.Jsx;
import dev.loopscope.js.source.SourceText;
import dev.loopscope.js.source.TypeScript;
import dev.loopscope.js.source.UnreadableSource;
import dev.loopscope.js.syntax.SyntaxTree;
import dev.loopscope.js.syntax.SyntaxTree.Goal;
import dev.loopscope.result.Location;
import dev.loopscope.scenario.Language;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.Tab;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The scenario's script, with all that the scenario left unsaid decided.
 *
 * <p>A quick text search picks the first way to parse it. That is nearly always right, and the run then compiles the
 * same tree. The final decision always comes from a syntax tree.
 *
 * @param script null if the scenario has only a page
 * @param html the page that it runs in
 */
record Program(
        RuntimeKind runtime,
        @Nullable Script script,
        boolean module,
        @Nullable String html) {
    private static final Pattern MODULE_LINE =
            Pattern.compile("(?:import[\\s{*'\"]|export\\b|await\\b|(?:const|let) [^=\\n]{1,80}= await\\b)");

    static Program of(Scenario scenario, Engine engine) {
        String code = scenario.script();
        if (code == null) {
            return new Program(
                    Objects.requireNonNullElse(scenario.runtime(), RuntimeKind.BROWSER), null, false, scenario.html());
        }
        Script script = Script.of(scenario.scriptFile(), scenario.url(), SourceText.clean(code));
        RuntimeChoice runtimes = new RuntimeChoice(scenario, engine);
        RuntimeKind likely = runtimes.guess();
        Scenario declared = ModuleType.declared(scenario, likely);
        SyntaxTree written = read(script, declared, likely, engine);
        SyntaxTree tree = orAsJsx(written, script, declared, likely, engine);
        tree.keepForCompiling();
        RuntimeKind runtime = runtimes.decide(tree);
        String html = runtime == RuntimeKind.NODE ? null : PastedApp.pageFor(tree, !tree.equals(written), scenario);
        return new Program(runtime, tree.script(), tree.goal() == Goal.MODULE, html);
    }

    /** JSX is tried last, so that it changes nothing for code that parses without it. */
    private static SyntaxTree orAsJsx(
            SyntaxTree written, Script script, Scenario scenario, RuntimeKind likely, Engine engine) {
        if (written.parsed() || !Jsx.mayBeIn(script.code())) {
            return written;
        }
        try {
            if (Jsx.compileIfAny(SourceText.unfenced(script)).code().equals(script.code())) {
                return written;
            }
            return parse(Jsx.compile(PastedApp.mounted(script, scenario)), scenario, likely, engine);
        } catch (UnreadableSource fault) {
            // To JSX, a cast such as <T>x is an element that is never closed.
            boolean mayBeCast =
                    scenario.language() == Language.TYPESCRIPT && fault.reason().endsWith("never closed");
            return mayBeCast ? written : SyntaxTree.unreadable(engine.parses(), script, fault);
        }
    }

    /** Each tab's script is a module or not by the same rules as the scenario's own. */
    static List<Page> pagesOfTabs(Scenario scenario, Engine engine) {
        List<Page> pages = new ArrayList<>();
        for (Tab tab : scenario.tabs()) {
            String name = "tab-" + (pages.size() + 1);
            SyntaxTree tree = tab.script() == null ? null : readTab(tab, tab.script(), name, scenario, engine);
            pages.add(new Page(
                    tab.html(),
                    name + ".html",
                    tree == null ? null : tree.script(),
                    tree != null && tree.goal() == Goal.MODULE));
        }
        return pages;
    }

    private static SyntaxTree readTab(Tab tab, String code, String name, Scenario scenario, Engine engine) {
        Script script = Script.of(name + ".js", scenario.url(), SourceText.clean(code));
        Scenario own = Scenario.builder()
                .script(code)
                .html(Objects.requireNonNullElse(tab.html(), ""))
                .module(tab.module())
                .language(scenario.language())
                .runtime(RuntimeKind.BROWSER)
                .build();
        return orAsJsx(read(script, own, RuntimeKind.BROWSER, engine), script, own, RuntimeKind.BROWSER, engine);
    }

    private static SyntaxTree read(Script script, Scenario scenario, RuntimeKind likely, Engine engine) {
        SyntaxTree plain = null;
        try {
            if (scenario.language() == Language.TYPESCRIPT) {
                return parse(TypeScript.compile(SourceText.unfenced(script)), scenario, likely, engine);
            }
            plain = parse(SourceText.runnable(script), scenario, likely, engine);
            Script typed = plain.parsed() || scenario.language() != null ? script : TypeScript.compileIfTyped(script);
            return typed.code().equals(script.code()) ? plain : further(plain, parse(typed, scenario, likely, engine));
        } catch (UnreadableSource fault) {
            SyntaxTree unreadable = SyntaxTree.unreadable(engine.parses(), script, fault);
            return plain == null ? unreadable : further(plain, unreadable);
        }
    }

    /** The first reading that parses or, if none does, the one that gets furthest, whose error is the real one. */
    private static SyntaxTree parse(Script script, Scenario scenario, RuntimeKind likely, Engine engine) {
        String code = script.code();
        Goal classic = likely == RuntimeKind.NODE ? Goal.COMMON_JS : Goal.SCRIPT;
        boolean open = scenario.module() == null
                && (code.contains("await") || code.contains("import") || code.contains("export"));
        if (Boolean.TRUE.equals(scenario.module())) {
            return SyntaxTree.parse(engine.parses(), script, Goal.MODULE);
        }
        SyntaxTree asModule =
                open && hasModuleLine(code) ? SyntaxTree.parse(engine.parses(), script, Goal.MODULE) : null;
        if (asModule != null && asModule.hasModuleSyntax()) {
            return asModule;
        }
        SyntaxTree asScript = SyntaxTree.parse(engine.parses(), script, classic);
        if (!asScript.parsed() && classic == Goal.COMMON_JS && scenario.runtime() == null) {
            asScript = further(asScript, SyntaxTree.parse(engine.parses(), script, Goal.SCRIPT));
        }
        if (!open
                || (asScript.parsed()
                        && !(mayCallAwait(code) && asScript.freeNames().uses("await")))) {
            return asScript;
        }
        asModule = asModule != null ? asModule : SyntaxTree.parse(engine.parses(), script, Goal.MODULE);
        return asModule.hasModuleSyntax() ? asModule : further(asScript, asModule);
    }

    /** Trying the pattern at every character would take a fifth as long as parsing. */
    private static boolean hasModuleLine(String code) {
        Matcher matcher = MODULE_LINE.matcher(code);
        int start = 0;
        do {
            if (matcher.region(start, code.length()).lookingAt()) {
                return true;
            }
            start = code.indexOf('\n', start) + 1;
        } while (start > 0);
        return false;
    }

    /** In a script {@code await (x)} parses too, as a call of a function named await. So do a few more forms. */
    private static boolean mayCallAwait(String code) {
        for (int at = code.indexOf("await"); at >= 0; at = code.indexOf("await", at + 1)) {
            int next = at + "await".length();
            while (next < code.length() && (code.charAt(next) == ' ' || code.charAt(next) == '\t')) {
                next++;
            }
            if (next < code.length() && "([`+-/\n".indexOf(code.charAt(next)) >= 0) {
                return true;
            }
        }
        return false;
    }

    private static SyntaxTree further(SyntaxTree first, SyntaxTree second) {
        return !first.parsed() && (second.parsed() || isAfter(second.errorLocation(), first.errorLocation()))
                ? second
                : first;
    }

    private static boolean isAfter(Location place, Location other) {
        return place.line() != other.line() ? place.line() > other.line() : place.column() > other.column();
    }
}
