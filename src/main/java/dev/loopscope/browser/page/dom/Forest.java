package dev.loopscope.browser.page.dom;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.selectors.SelectorList;
import dev.loopscope.browser.page.dom.collections.LiveNodes;
import dev.loopscope.browser.page.dom.observers.MutationObservers;
import dev.loopscope.browser.page.dom.ranges.Boundaries;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import dev.loopscope.web.DomException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What all of a window's trees share: its page, its detached nodes, and any other documents that it makes. Windows on one loop share it too, since nodes move between them. */
public final class Forest {
    private static final RealmLocal<Forest> OF_REALM =
            new RealmLocal<>(realm -> Window.of(realm).eldest() == Window.of(realm)
                    ? new Forest(Window.of(realm))
                    : of(Window.of(realm).eldest()));
    private static final int SELECTORS_KEPT = 512;
    private static final int NAMES_KEPT = 1024;

    final Window window;
    final Meter meter;
    final MutationObservers observers = new MutationObservers(this);

    /** The lists of descendants that are being kept up to date, least recently started first. */
    final List<LiveNodes> followed = new ArrayList<>(0);

    final Boundaries boundaries = new Boundaries();

    /** The attributes for which script has ever given an {@link ElementReference} its elements. */
    final Set<String> referenceAttributes = new HashSet<>(0);

    /** Counts the changes that outdate what is {@link Cached}. */
    long version;

    boolean moving;
    boolean hasShadowRoots;
    boolean hasFormAttributes;
    boolean hasIterators;
    private final Set<String> controlNames = new HashSet<>();
    private final Map<String, SelectorList> selectors = new HashMap<>();
    private final Map<String, Name> names = new HashMap<>();
    private final Map<Node, Integer> ranks = new HashMap<>(0);
    private @Nullable List<Runnable> afterChange;

    private Forest(Window window) {
        this.window = window;
        this.meter = window.meter();
    }

    public static Forest of(Window window) {
        return window.realm().get(OF_REALM);
    }

    public Boundaries boundaries() {
        return boundaries;
    }

    /** True while {@code moveBefore} takes a node out and puts it back: what listeners hear then must end nothing. */
    public boolean isMoving() {
        return moving;
    }

    /** An element has become one that other lists hold, though no tree has changed. */
    public void outdateLists() {
        version++;
    }

    public boolean hasIterators() {
        return hasIterators;
    }

    public MutationObservers observers() {
        return observers;
    }

    public List<LiveNodes> followed() {
        return followed;
    }

    public Window window() {
        return window;
    }

    public Meter meter() {
        return meter;
    }

    /** False if no element has ever named its form, so that each form's controls are all inside it. */
    public boolean hasFormAttributes() {
        return hasFormAttributes;
    }

    /** False if no form control or image has ever had that id or name. */
    public boolean hasUsedName(String name) {
        return controlNames.contains(name);
    }

    public void noteName(String name) {
        controlNames.add(name);
    }

    /** An equal name that other elements or attributes have already, so that it is in memory once. */
    Name shared(Name name) {
        Name known =
                names.size() < NAMES_KEPT ? names.putIfAbsent(name.qualified(), name) : names.get(name.qualified());
        return known != null && name.equals(known) ? known : name;
    }

    /** Gives the roots of separate trees an order that stays the same. */
    int rankOf(Node root) {
        ranks.putIfAbsent(root, ranks.size());
        return ranks.getOrDefault(root, 0);
    }

    /** Runs a step that may call script, once the DOM operation in progress has left the trees in order. */
    public void afterChange(Runnable step) {
        if (afterChange == null) {
            afterChange = new ArrayList<>();
        }
        afterChange.add(step);
    }

    /** Ends a DOM operation. Operations that the steps start have steps of their own. */
    public void settle() {
        List<Runnable> steps = afterChange;
        if (steps != null) {
            afterChange = null;
            steps.forEach(Runnable::run);
        }
    }

    /** The parsed selectors. If they are bad it throws a SyntaxError, whose message starts with {@code failure}. */
    public SelectorList selectors(String text, String failure) {
        SelectorList parsed = selectors.get(text);
        if (parsed == null) {
            meter.charge(Cost.MARKUP_CHARACTER, text.length());
            parsed = SelectorList.parse(text);
            if (parsed == null) {
                String reason =
                        text.isEmpty() ? "The provided selector is empty." : "'" + text + "' is not a valid selector.";
                throw DomException.of("SyntaxError", failure + reason);
            }
            if (selectors.size() == SELECTORS_KEPT) {
                selectors.clear();
            }
            selectors.put(text, parsed);
        }
        return parsed;
    }
}
