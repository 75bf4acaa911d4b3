package dev.loopscope.intake;

import dev.loopscope.scenario.Fields;
import dev.loopscope.scenario.Scenario;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * A request that holds scenarios beside fields of its own, as a grading does. A folder makes one of any kind: its
 * settings give those fields, and each endpoint takes only its own, so one zip serves them all.
 */
public final class Envelope {
    private static final String SCENARIO = "scenario";
    private static final String BATCH = "scenarios";
    private static final String VARIANTS = "variants";
    private static final List<String> OWN_FIELDS =
            List.of(SCENARIO, BATCH, VARIANTS, "prediction", "input", "fromMs", "toMs", "steps", "cpuSlowdowns");

    private Envelope() {}

    /** The folder as one scenario. */
    public static ObjectNode scenarioOf(Folder folder) {
        return folder.scenario(scenarioFields(folder.settings()));
    }

    /** The folder as a request of this type. */
    public static ObjectNode of(Folder folder, Class<? extends Record> type) {
        List<String> names = Fields.namesOf(type);
        ObjectNode settings = folder.settings();
        ObjectNode request = settings.deepCopy().retain(names);
        if (names.contains(SCENARIO)) {
            request.set(SCENARIO, scenarioOf(folder));
        } else if (names.contains(VARIANTS)) {
            request.putObject(VARIANTS).setAll(versions(folder, new Fields(settings, "").get(VARIANTS)));
        } else if (names.contains(BATCH)) {
            request.putArray(BATCH)
                    .addAll(versions(folder, new Fields(settings, "").get(BATCH))
                            .values());
        }
        return request;
    }

    /** Each listed version is laid over the folder's scenario. With no list, each folder inside is one. */
    private static Map<String, ObjectNode> versions(Folder folder, Fields listed) {
        Map<String, ObjectNode> versions = new LinkedHashMap<>();
        if (listed.isPresent()) {
            ObjectNode shared = scenarioOf(folder);
            if (listed.path().equals(VARIANTS)) {
                return listed.map(version -> over(shared, version));
            }
            listed.list(version -> versions.put(version.path(), over(shared, version)));
            return versions;
        }
        ObjectNode shared = scenarioFields(folder.settings());
        folder.parts()
                .forEach((name, part) -> versions.put(
                        name, part.scenario(over(shared, new Fields(scenarioFields(part.settings()), name)))));
        return versions.isEmpty() ? Map.of("app", scenarioOf(folder)) : versions;
    }

    private static ObjectNode scenarioFields(ObjectNode settings) {
        ObjectNode fields = settings.deepCopy().remove(OWN_FIELDS);
        Fields nested = new Fields(settings, "").get(SCENARIO);
        return nested.isPresent() ? over(fields, nested) : fields;
    }

    /** Texts are shared between the two, since a folder's files are large. */
    private static ObjectNode over(ObjectNode base, Fields changes) {
        ObjectNode merged = base.objectNode().setAll(base);
        changes.map(Fields::node).forEach((name, value) -> {
            boolean addsFiles =
                    name.equals("files") && value.isObject() && base.path(name).isObject();
            merged.set(name, addsFiles ? over((ObjectNode) base.get(name), changes.get(name)) : value);
        });
        return merged;
    }

    /** Sets the request's own fields that the query names, such as {@code budget.inpMs}, and returns the rest. */
    public static Map<String, String[]> takeFrom(
            Map<String, String[]> query, ObjectNode request, Class<? extends Record> type) {
        Map<String, String[]> rest = new LinkedHashMap<>();
        query.forEach((name, values) -> {
            Type field = typeAt(name, type);
            if (field instanceof ParameterizedType list && list.getRawType() == List.class) {
                boolean isText = list.getActualTypeArguments()[0] == String.class;
                QueryFields.setList(request, name, values, isText);
            } else if (field instanceof Class<?> scalar && !scalar.isRecord()) {
                QueryFields.set(request, name, values, scalar == String.class);
            } else {
                rest.put(name, values);
            }
        });
        return rest;
    }

    private static @Nullable Type typeAt(String path, Class<? extends Record> request) {
        Type type = request;
        for (String name : path.split("\\.", -1)) {
            if (!(type instanceof Class<?> owner)
                    || !owner.isRecord()
                    || owner == Scenario.class
                    || name.equals(BATCH)) {
                return null;
            }
            type = Stream.of(owner.getRecordComponents())
                    .filter(component -> component.getName().equals(name))
                    .map(RecordComponent::getGenericType)
                    .findFirst()
                    .orElse(null);
        }
        return type;
    }
}
