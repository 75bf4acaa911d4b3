package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.syntax.Parser;
import dev.loopscope.browser.page.css.syntax.Statement;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.loading.PageLoader;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.resources.Destination;
import dev.loopscope.web.resources.Download;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.ResourceCache;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Fetches what a sheet imports, and what those import. Scripts and load events wait for the last of them, so all are
 * attached at that moment.
 */
public final class Imports {
    private static final int DEEPEST = 16;

    /** Ends a tree of imports that doubles at each level. */
    private static final int MOST = 1_000;

    private final Window window;
    private final List<Url> underWay = new ArrayList<>();
    private int fetched;

    private Imports(Window window) {
        this.window = window;
    }

    /** Asks for the imports of a text that arrives at that time. Returns when the last of them will be there. */
    public static long request(Window window, String text, Url base, long arrivalPs) {
        return new Imports(window).request(addressesIn(text), base, arrivalPs);
    }

    /** Gives each import rule its sheet at once. Returns false if any could not be fetched. */
    public static boolean attach(StyleSheet sheet) {
        return new Imports(sheet.window).attachTo(sheet);
    }

    /**
     * For a style element whose text has been read. The step runs in a task once its imports are there, and hears whether all were found.
     * Returns when that will be, or zero if it has none.
     */
    public static long fetchFor(Element owner, Consumer<Boolean> then) {
        // Only the first text can hold imports, and a library may add thousands of others, one by one.
        StyleSheet sheet = owner.firstChild() instanceof Text text && mayImport(text.data())
                ? OwnedSheets.of(owner.scope()).sheetOf(owner)
                : null;
        return sheet == null ? 0 : fetch(sheet, then);
    }

    /** For a sheet that script has put an import rule in. */
    static void fetchFor(StyleSheet sheet) {
        fetch(sheet, found -> {});
    }

    static boolean mayImport(String text) {
        return text.contains("@import");
    }

    private static long fetch(StyleSheet sheet, Consumer<Boolean> then) {
        Window window = sheet.window;
        List<String> addresses =
                waitingIn(sheet).stream().map(rule -> rule.href).toList();
        if (addresses.isEmpty()) {
            return 0;
        }
        long readyAtPs = new Imports(window)
                .request(addresses, baseOf(sheet), window.agent().now());
        PageLoader.of(window)
                .afterFetching(readyAtPs, JobKind.LOAD, () -> {
                    boolean found = attach(sheet);
                    if (sheet.element() != null) {
                        // A script that was waiting for the sheet runs first.
                        PageLoader.of(window)
                                .afterFetching(window.agent().now(), JobKind.LOAD, () -> then.accept(found))
                                .labelled("style");
                    }
                })
                .labelled("@import");
        return readyAtPs;
    }

    private long request(List<String> addresses, Url base, long startPs) {
        long lastPs = startPs;
        underWay.add(base);
        for (String address : addresses) {
            Url url = base.resolve(address);
            Resource answer = url == null ? null : find(url);
            if (url != null && answer != null) {
                long arrivalPs = ResourceCache.of(window)
                        .request(
                                new Download(url, answer, Destination.STYLE, startPs, Cost.SCRIPT_FETCH.ps()).by("css"))
                        .arrivalPs();
                lastPs = Math.max(lastPs, request(addressesIn(answer.isOk() ? answer.text() : ""), url, arrivalPs));
            }
        }
        underWay.remove(underWay.size() - 1);
        return lastPs;
    }

    private boolean attachTo(StyleSheet sheet) {
        boolean allFound = true;
        underWay.add(baseOf(sheet));
        for (ImportRule rule : waitingIn(sheet)) {
            rule.requested = true;
            Url url = baseOf(sheet).resolve(rule.href);
            Resource answer = url == null ? null : find(url);
            if (answer != null && answer.isOk()) {
                StyleSheet imported = new StyleSheet(window, answer.text(), url);
                allFound &= attachTo(imported);
                imported.importedBy = rule;
                rule.arrived(imported);
            } else {
                allFound &= underWay.contains(url);
            }
        }
        underWay.remove(underWay.size() - 1);
        return allFound;
    }

    /** Null for a sheet that imports itself. */
    private @Nullable Resource find(Url url) {
        if (underWay.contains(url)) {
            return null;
        }
        if (underWay.size() > DEEPEST || ++fetched > MOST) {
            Unsupported.note(window, "@import nested over " + DEEPEST + " deep, or over " + MOST + " in all");
            return null;
        }
        Resource answer = Resources.of(window.world()).peekSheet(url);
        Text.charge(window.meter(), Cost.CHARACTER, answer.text());
        return answer;
    }

    private static List<ImportRule> waitingIn(StyleSheet sheet) {
        return sheet.rules().stream()
                .takeWhile(rule -> rule instanceof ImportRule || rule instanceof LayerOrder)
                .filter(ImportRule.class::isInstance)
                .map(ImportRule.class::cast)
                .filter(rule -> !rule.requested && rule.isSupported())
                .toList();
    }

    private static List<String> addressesIn(String text) {
        return (mayImport(text) ? Parser.rules(text) : List.<Statement.Rule>of())
                .stream()
                        .takeWhile(rule -> rule.body() == null)
                        .map(rule -> rule.name().equals("import") ? ImportRule.parse(rule.prelude()) : null)
                        .filter(rule -> rule != null && rule.isSupported())
                        .map(rule -> Objects.requireNonNull(rule).href)
                        .toList();
    }

    private static Url baseOf(StyleSheet sheet) {
        return sheet.url != null ? sheet.url : sheet.window.baseUrl();
    }
}
