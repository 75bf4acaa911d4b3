package dev.loopscope.node.modules;

import dev.loopscope.js.Modules;
import dev.loopscope.loop.JobKind;
import dev.loopscope.node.NodeScope;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * When the steps of an {@code import()} run. Node reads the files at once, and then goes through a chain of async
 * functions, so every delay is a count of microtasks. It grows with the depth of the imports that are to be linked.
 */
final class DynamicImports {
    private static final int TO_RUN = 2;
    private static final int TO_LINK = 1;
    private static final int FOR_EACH_LEVEL = 2;
    private static final int TO_SETTLE = 4;

    private final NodeScope scope;
    private final Set<String> required = new HashSet<>(0);

    /** Loaded for an import that has yet to link them. */
    private final Set<String> unlinked = new HashSet<>(0);

    /** The imports that wait for each module that is being linked. */
    private final Map<String, List<Runnable>> waiting = new HashMap<>(0);

    DynamicImports(NodeScope scope) {
        this.scope = scope;
    }

    /** {@code require} is about to load that ES module. */
    void noteRequired(String url) {
        if (!modules().isLoaded(url)) {
            required.add(url);
        }
    }

    void schedule(String url, Runnable evaluate) {
        if (required.contains(url)) {
            evaluate.run();
        } else if (waiting.containsKey(url)) {
            waiting.get(url).add(evaluate);
        } else if (modules().isLoaded(url) && !unlinked.contains(url)) {
            after(TO_RUN, evaluate);
        } else {
            link(url, evaluate);
        }
    }

    void settle(Runnable step) {
        after(TO_SETTLE, step);
    }

    private void link(String url, Runnable evaluate) {
        Set<String> graph = new HashSet<>();
        int depth = depthOf(url, graph);
        if (!modules().isLoaded(url) && !url.contains(".json")) {
            // It fails again, and the import rejects.
            evaluate.run();
            return;
        }
        List<Runnable> imports = new ArrayList<>(List.of(evaluate));
        waiting.put(url, imports);
        after(TO_RUN + TO_LINK + FOR_EACH_LEVEL * depth - 1, () -> {
            waiting.remove(url);
            unlinked.removeAll(graph);
            imports.forEach(each -> after(1, each));
        });
    }

    /** Loads the graph depth first, as Node walks it, and gives the longest path of that walk. */
    private int depthOf(String root, Set<String> graph) {
        ArrayDeque<Iterator<String>> path =
                new ArrayDeque<>(List.of(List.of(root).iterator()));
        int deepest = 0;
        while (!path.isEmpty()) {
            String url = path.element().hasNext() ? path.element().next() : null;
            if (url == null) {
                path.pop();
            } else if (graph.add(url)) {
                if (!modules().isLoaded(url)) {
                    unlinked.add(url);
                }
                deepest = Math.max(deepest, path.size());
                path.push(modules().importsOf(url).iterator());
            }
        }
        return deepest;
    }

    private void after(int microtasks, Runnable step) {
        scope.queueMicrotask(JobKind.IMPORT, microtasks == 1 ? step : () -> after(microtasks - 1, step));
    }

    private Modules modules() {
        return scope.realm().modules();
    }
}
