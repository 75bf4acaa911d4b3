package dev.loopscope.simulation;

import dev.loopscope.js.meter.Script;
import dev.loopscope.js.syntax.FreeNames;
import dev.loopscope.js.syntax.SyntaxTree;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.web.packages.PackageAddress;
import dev.loopscope.web.packages.Packages;
import dev.loopscope.web.url.Url;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Gives a script that was pasted from a framework's manual what the manual takes for granted: an element to render
 * into, React's globals, and a render of its default export. Whatever the scenario supplies itself is left alone.
 */
final class PastedApp {
    private static final Pattern DEFAULT_EXPORT =
            Pattern.compile("(?m)^export default (?:function |class )?([A-Z][\\w$]*+)(?!\\.)");
    private static final Pattern NAMELESS_EXPORT = Pattern.compile(
            "(?m)^export default (?=\\(|function *\\(|class extends |\\w+ *=>|(?:React\\.)?(?:memo|forwardRef)\\b)");

    /** As long as what it replaces, so that no column moves. */
    private static final String NAMED_EXPORT = "const Default =";

    private static final Pattern APP = Pattern.compile("(?m)^(?:export )?(?:function|class|const) App\\b");
    private static final Pattern APP_USED = Pattern.compile("[<(]App\\b|@jsx");
    private static final Pattern RENDERS_ITSELF = Pattern.compile("createRoot|hydrateRoot|ReactDOM|preact|\\bvue\\b");
    private static final Pattern CONTAINER = Pattern.compile("(?:getElementById\\(['\"]|['\"]#)(root|app)['\"]");
    private static final Pattern LOADS_REACT = Pattern.compile("(?i)<script[^<>]{0,500}react|\\bReact\\s*=");

    private PastedApp() {}

    /** The JSX, followed by a render of its default export if there is no page and it renders nothing itself. */
    static Script mounted(Script jsx, Scenario scenario) {
        String code = NAMELESS_EXPORT.matcher(jsx.code()).replaceFirst(NAMED_EXPORT);
        String component = code.equals(jsx.code()) ? componentIn(code) : "Default";
        if (scenario.html() != null
                || component == null
                || RENDERS_ITSELF.matcher(code).find()) {
            return jsx;
        }
        boolean usesGlobals = code.contains("React.") && !code.contains("import ");
        String root = usesGlobals
                ? "ReactDOM.createRoot"
                : "import{createRoot as $createRoot}from'react-dom/client';$createRoot";
        // On the last line, so that no location points past the end of what was posted.
        String posted = code.stripTrailing();
        String gap = posted.lastIndexOf("//") > posted.lastIndexOf('\n') ? "\n;" : ";";
        return jsx.withCode(posted + gap + root + "(document.getElementById('root')).render(<" + component + "/>)");
    }

    /** The default export, or else an {@code App} that nothing uses. */
    private static @Nullable String componentIn(String code) {
        Matcher exported = DEFAULT_EXPORT.matcher(code);
        if (exported.find()) {
            return exported.group(1);
        }
        return APP.matcher(code).find() && !APP_USED.matcher(code).find() ? "App" : null;
    }

    /** The page that this script runs in. */
    static @Nullable String pageFor(SyntaxTree tree, boolean isJsx, Scenario scenario) {
        String html = scenario.html();
        String code = tree.script().code();
        if (!tree.parsed() || !(isJsx || (tree.goal() == SyntaxTree.Goal.MODULE && importsFramework(tree)))) {
            return html;
        }
        String page = html != null
                ? html
                : CONTAINER
                        .matcher(code)
                        .results()
                        .map(id -> "<div id=\"" + id.group(1) + "\"></div>")
                        .distinct()
                        .collect(Collectors.joining("", "<!doctype html>", ""));
        FreeNames names = tree.freeNames();
        boolean lacksReact = names.uses("React")
                && !names.declares("React")
                && !importsFramework(tree)
                && !LOADS_REACT.matcher(page + scenario.setup()).find();
        return !lacksReact
                ? page
                : Packages.reactGlobals(code.contains("ReactDOM.render(")).stream()
                        .map(address -> "<script crossorigin src=\"" + address + "\"></script>")
                        .collect(Collectors.joining("", page, ""));
    }

    private static boolean importsFramework(SyntaxTree tree) {
        return tree.freeNames().imports().stream().anyMatch(specifier -> {
            Url url = Url.parse(specifier);
            return (url != null ? PackageAddress.of(url) : PackageAddress.ofBare(specifier)) != null;
        });
    }
}
