package dev.loopscope.web;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One target's listeners, in the order that they came. Most targets have few, and a page has many targets, so an index is built only when needed. */
final class ListenerList {
    private static final int FEW = 8;
    private static final Listener[] NONE = {};

    /** Replaced at each change, so that a dispatch can keep it. */
    private Listener[] few = NONE;

    private @Nullable Map<String, Map<Listener, Listener>> byType;

    /** Those of that type as they are now, perhaps among others. */
    Listener[] snapshot(String type) {
        return byType == null
                ? few
                : byType.getOrDefault(type, Map.of()).keySet().toArray(NONE);
    }

    int count(String type) {
        int count = byType == null ? 0 : byType.getOrDefault(type, Map.of()).size();
        for (Listener listener : few) {
            count += listener.type.equals(type) ? 1 : 0;
        }
        return count;
    }

    @Nullable
    Listener find(Listener like) {
        for (Listener listener : few) {
            if (listener.equals(like)) {
                return listener;
            }
        }
        return byType == null ? null : byType.getOrDefault(like.type, Map.of()).get(like);
    }

    /** It has none equal to this one. */
    void add(Listener listener) {
        Listener[] all = Arrays.copyOf(few, few.length + 1);
        all[few.length] = listener;
        if (byType == null && all.length <= FEW) {
            few = all;
            return;
        }
        few = NONE;
        byType = byType == null ? new HashMap<>() : byType;
        for (Listener each : all) {
            byType.computeIfAbsent(each.type, type -> new LinkedHashMap<>(2)).put(each, each);
        }
    }

    void remove(Listener listener) {
        if (byType == null) {
            few = Stream.of(few).filter(each -> !each.equals(listener)).toArray(Listener[]::new);
        } else {
            byType.computeIfPresent(listener.type, (type, all) -> {
                all.remove(listener);
                return all.isEmpty() ? null : all;
            });
        }
    }

    List<Listener> all() {
        return byType == null
                ? List.of(few)
                : byType.values().stream()
                        .flatMap(ofType -> ofType.keySet().stream())
                        .toList();
    }
}
