package dev.loopscope.scenario;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A scenario's files, in their order, after every HAR among them has lost its secrets. Copies of a scenario share one. */
final class CleanFiles extends AbstractMap<String, String> {
    private final Map<String, String> texts;
    private final Map<String, List<Har.Entry>> recordings = new LinkedHashMap<>(0);
    private final Set<String> requestBodies = new HashSet<>();

    private CleanFiles(Map<String, String> given) {
        Map<String, String> clean = new LinkedHashMap<>(given);
        given.forEach((name, text) -> {
            if (Har.isOne(name, text)) {
                List<Har.Entry> entries = Har.read(name, text);
                recordings.put(name, entries);
                clean.put(name, Har.textOf(entries));
                requestBodies.addAll(Har.requestBodyFiles(name, text));
            }
        });
        clean.keySet().removeAll(requestBodies);
        texts = Collections.unmodifiableMap(clean);
    }

    static CleanFiles of(Map<String, String> files) {
        return files instanceof CleanFiles clean ? clean : new CleanFiles(files);
    }

    Map<String, List<Har.Entry>> recordings() {
        return Collections.unmodifiableMap(recordings);
    }

    /** The binary files that go with these, less any that holds the body of a recorded request. */
    Map<String, String> binaries(Map<String, String> given) {
        Map<String, String> clean = new LinkedHashMap<>(given);
        clean.keySet().removeAll(requestBodies);
        for (String name : clean.keySet()) {
            if (Har.isNamed(name)) {
                throw new InvalidScenarioException(Fields.keyed("binaryFiles", name), "belongs in files, as text.");
            }
        }
        return Collections.unmodifiableMap(clean);
    }

    @Override
    public Set<Entry<String, String>> entrySet() {
        return texts.entrySet();
    }

    @Override
    public boolean containsKey(Object name) {
        return texts.containsKey(name);
    }

    @Override
    public @Nullable String get(Object name) {
        return texts.get(name);
    }
}
